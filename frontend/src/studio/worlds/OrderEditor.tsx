import { useEffect, useId, useState } from "preact/hooks";
import { singleClick } from "../../design/single-click";
import { t, tn } from "../../i18n";
import { TextField } from "../fields";
import { isEntryName, MOST_ENTRIES, readEntry, writeEntry } from "./orders";
import type { Order, Setting } from "./settings";

function kindOf(value: unknown): string {
  if (Array.isArray(value)) return tn("A list of {count}", "A list of {count}", value.length);
  if (value === undefined) return t("This world has none yet");
  if (typeof value === "boolean") return t("True or false");
  return typeof value === "string" ? t("A text") : t("A number");
}

interface EntryProps {
  name: string;
  value: unknown;
  onChange(value: unknown): void;
  onRemove(): void;
}

function Entry({ name, value, onChange, onRemove }: EntryProps) {
  const id = useId();
  const written = value === undefined ? "" : writeEntry(value);
  const [typed, setTyped] = useState(written);
  useEffect(() => setTyped(written), [written]);
  const read = readEntry(typed);
  return (
    <div class="field order-entry">
      <label for={id}>{name}</label>
      <div class="row">
        <input
          id={id}
          type="text"
          value={typed}
          aria-invalid={read === undefined}
          aria-describedby={`${id}-help`}
          onInput={(event) => setTyped(event.currentTarget.value)}
          onChange={() => read !== undefined && onChange(read)}
        />
        <button
          type="button"
          class="button small quiet"
          aria-label={t("Remove {name} from every world", { name })}
          onClick={singleClick(onRemove)}
        >
          {t("Remove")}
        </button>
      </div>
      <span id={`${id}-help`} class={read === undefined ? "errorlist" : "helptext"}>
        {read === undefined
          ? t('Not kept. Write a number, a text, or a list such as [1, 2.5, "red"].')
          : kindOf(typed === written ? value : read)}
      </span>
    </div>
  );
}

interface OrderProps {
  settings: Setting[];
  number: number;
  isReadable: boolean;
  onChange(settings: Setting[]): void;
}

/** Every world has the same entries, each with its own value. */
export function OrderEditor({ settings, number, isReadable, onChange }: OrderProps) {
  const [name, setName] = useState("");
  const names = [...new Set(settings.flatMap(({ order }) => Object.keys(order)))];
  const own = new Map(Object.entries(settings[number]?.order ?? {}));
  const change = (edit: (order: Order, at: number) => Order) =>
    onChange(settings.map((each, at) => ({ ...each, order: edit(each.order, at) })));
  const without = (order: Order, gone: string) =>
    Object.fromEntries(Object.entries(order).filter(([key]) => key !== gone));
  const isNew = isEntryName(name) && !names.includes(name);
  const add = (event: Event) => {
    event.preventDefault();
    if (isNew) change((order) => ({ ...order, [name]: 1 }));
    if (isNew) setName("");
  };
  return (
    <fieldset class="order-editor" aria-label={t("Order")}>
      <p class="muted">
        {t(
          "An order is what this world asks for, such as a count or a list of places. Programs read it with the “order” block.",
        )}{" "}
        {!isReadable && <strong>{t("Open Sensors, under Rules, for programs to read it.")}</strong>}
      </p>
      {names.map((key) => (
        <Entry
          key={`${number} ${key}`}
          name={key}
          value={own.get(key)}
          onChange={(value) =>
            change((order, at) => (at === number ? { ...order, [key]: value } : order))
          }
          onRemove={() => change((order) => without(order, key))}
        />
      ))}
      {names.length < MOST_ENTRIES && (
        <form class="order-new" onSubmit={add}>
          <TextField
            label={t("Name of a new entry")}
            help={names.includes(name) ? t("That name is taken.") : t("a to z, digits, - and _")}
            maxLength={80}
            value={name}
            onChange={setName}
          />
          <button type="submit" class="button small" disabled={!isNew}>
            {t("Add the entry")}
          </button>
        </form>
      )}
    </fieldset>
  );
}
