import { type Signal, useSignal } from "@preact/signals";
import { Button } from "../design/controls";
import { t } from "../i18n";

export interface Offer {
  slug: string;
  title: string;
  /** The heading that it stands under. */
  group: string;
  picture: string;
  machine: string;
  ideas: string[];
  /** The kind of work, unless it is the usual one. */
  work: string;
  /** Whether another of the class's assignments has it. */
  wasSet: boolean;
  /** Why students would not all get their own variant of it. Empty if they would. */
  unvaried: string;
}

export interface PickerProps {
  offers: Offer[];
  /** Slugs, in the order of work. */
  chosen: Signal<string[]>;
  limit: number;
}

function OfferCard({ offer, chosen, limit }: { offer: Offer } & Omit<PickerProps, "offers">) {
  const place = chosen.value.indexOf(offer.slug) + 1;
  const toggle = () => {
    const others = chosen.value.filter((slug) => slug !== offer.slug);
    chosen.value = place ? others : [...others, offer.slug];
  };
  return (
    <button
      type="button"
      class="offer"
      aria-pressed={place > 0}
      disabled={!place && chosen.value.length >= limit}
      onClick={toggle}
    >
      <img class="goal-picture" src={offer.picture} alt="" loading="lazy" />
      <span class="offer-place" aria-hidden="true">
        {place || "+"}
      </span>
      <strong>{offer.title}</strong>
      {offer.work && <small class="muted">{offer.work}</small>}
      {offer.wasSet && <small class="muted">{t("Already assigned")}</small>}
    </button>
  );
}

function Filter(props: { label: string; options: string[]; chosen: Signal<string> }) {
  const { label, options, chosen } = props;
  return (
    <select
      class="input"
      aria-label={label}
      onChange={(event) => {
        chosen.value = event.currentTarget.value;
      }}
    >
      <option value="">{label}</option>
      {[...new Set(options)].map((option) => (
        <option key={option}>{option}</option>
      ))}
    </select>
  );
}

export function Offers({ offers, chosen, limit }: PickerProps) {
  const search = useSignal("");
  const words = search.value.toLocaleLowerCase().split(/\s+/);
  const [unit, machine, idea] = [useSignal(""), useSignal(""), useSignal("")];
  const found = offers.filter(
    (offer) =>
      words.every((word) =>
        `${offer.title} ${offer.group} ${offer.work}`.toLocaleLowerCase().includes(word),
      ) &&
      [offer.group, ""].includes(unit.value) &&
      [offer.machine, ""].includes(machine.value) &&
      [...offer.ideas, ""].includes(idea.value),
  );
  const groups = [...new Set(found.map(({ group }) => group))];
  const addAll = (group: string) => {
    const slugs = found.filter((offer) => offer.group === group).map(({ slug }) => slug);
    chosen.value = [...new Set([...chosen.value, ...slugs])].slice(0, limit);
  };
  return (
    <>
      <div class="offers-filter">
        <input
          type="search"
          class="input"
          aria-label={t("Find a challenge")}
          placeholder={t("Find a challenge")}
          onInput={(event) => {
            search.value = event.currentTarget.value;
          }}
          // Enter would otherwise save the half-made assignment.
          onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
        />
        <Filter label={t("All units")} options={offers.map((each) => each.group)} chosen={unit} />
        <Filter
          label={t("All machines")}
          options={offers.map((each) => each.machine)}
          chosen={machine}
        />
        <Filter
          label={t("All ideas")}
          options={offers.flatMap((each) => each.ideas)}
          chosen={idea}
        />
      </div>
      {groups.map((group) => (
        <div key={group}>
          {group && (
            <div class="row spread offers-head">
              <h3>{group}</h3>
              <Button look="small" onClick={() => addAll(group)}>
                {t("Add all")}
                <span class="visually-hidden">: {group}</span>
              </Button>
            </div>
          )}
          <div class="offers">
            {found
              .filter((offer) => offer.group === group)
              .map((offer) => (
                <OfferCard key={offer.slug} {...{ offer, chosen, limit }} />
              ))}
          </div>
        </div>
      ))}
      {found.length === 0 && <p role="status">{t("No challenge matches.")}</p>}
    </>
  );
}

export function Unvaried({ offers, chosen }: PickerProps) {
  const found = offers.filter(({ slug, unvaried }) => unvaried && chosen.value.includes(slug));
  return (
    <>
      {found.map(({ slug, unvaried }) => (
        <p key={slug} class="notice warning">
          {unvaried}
        </p>
      ))}
    </>
  );
}

export function Order({ offers, chosen }: PickerProps) {
  const slugs = chosen.value;
  const move = (from: number, to: number) => {
    if (to < 0 || to >= slugs.length) return;
    const moved = [...slugs];
    moved.splice(to, 0, ...moved.splice(from, 1));
    chosen.value = moved;
  };
  const action = (sign: string, label: string, act: () => void, isPossible = true) => (
    <Button
      look="small quiet"
      aria-label={label}
      title={label}
      aria-disabled={!isPossible}
      onClick={(event) => {
        const button = event.currentTarget;
        act();
        // Moving a row in the page takes the keyboard's focus from its button.
        requestAnimationFrame(() => button.focus());
      }}
    >
      {sign}
    </Button>
  );
  return (
    <>
      <h3>{t("Challenges, in order")}</h3>
      {slugs.length === 0 && <span class="muted">{t("Choose challenges by their pictures.")}</span>}
      <ol class="chosen">
        {slugs.map((slug, index) => {
          const title = offers.find((offer) => offer.slug === slug)?.title ?? slug;
          const isLast = index === slugs.length - 1;
          return (
            <li key={slug}>
              <input type="hidden" name="challenges" value={slug} />
              <span>
                {index + 1}. {title}
              </span>
              {action(
                "↑",
                t("Move {title} earlier", { title }),
                () => move(index, index - 1),
                index > 0,
              )}
              {action(
                "↓",
                t("Move {title} later", { title }),
                () => move(index, index + 1),
                !isLast,
              )}
              {action("×", t("Remove {title}", { title }), () => {
                chosen.value = slugs.filter((other) => other !== slug);
              })}
            </li>
          );
        })}
      </ol>
    </>
  );
}
