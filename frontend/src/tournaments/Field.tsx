import type { TournamentSetup } from "../api/generated/versus";
import { t, tn } from "../i18n";
import { Qr } from "../versus/Qr";
import type { Act } from "./HostControls";
import type { Whole } from "./live";
import { nameOf } from "./words";

export function Invitation({ now, setup }: { now: Whole; setup: TournamentSetup }) {
  const address = setup.joinAddress;
  return (
    <section class="card tn-invitation" aria-label={t("How to enter")}>
      <p>{t("Go to {address} and type", { address: address.replace(/^https?:\/\/|\/$/g, "") })}</p>
      <strong class="tn-code">{now.code}</strong>
      <Qr look="tn-qr" label={t("QR code to enter")} />
      {now.isHost && setup.isLocalOnly && (
        <p class="notice warning">
          {t("Only this computer can open that address. For a class, start Rigroom with --lan.")}
        </p>
      )}
      {now.board.isLocked && <span class="chip warning">{t("Locked: nobody new can enter")}</span>}
    </section>
  );
}

export function Field({ now, act }: { now: Whole; act: Act }) {
  const playing = now.board.entrants.filter((entrant) => !entrant.hasLeft);
  const awaited = playing.filter((entrant) => !entrant.isHere).length;

  function rename(id: number, name: string): void {
    const nickname = prompt(t("A new name for {name}", { name }), name);
    if (nickname) act("PATCH", `/entrants/${id}`, { nickname });
  }

  function remove(id: number, name: string): void {
    const question = t("Remove {name}? They cannot come back.", { name });
    if (confirm(question)) act("DELETE", `/entrants/${id}`);
  }

  return (
    <section class="card">
      <h2>
        {tn("{count} player", "{count} players", playing.length)}{" "}
        {awaited > 0 && (
          <small class="muted">
            {tn("{count} is not here yet", "{count} are not here yet", awaited)}
          </small>
        )}
      </h2>
      {playing.length === 0 && <p class="muted">{t("Names appear here as players enter.")}</p>}
      <ul class="tn-field">
        {playing.map(({ id, isHere }) => {
          const name = nameOf(now.board, id);
          const labels = [t("Rename {name}", { name }), t("Remove {name}", { name })];
          return (
            <li key={id} data-here={isHere}>
              <span class="tn-name">{name}</span>
              {!isHere && <span class="visually-hidden">{t("not here yet")}</span>}
              {id === now.you && <span class="chip">{t("you")}</span>}
              {now.isHost && (
                <>
                  <button type="button" aria-label={labels[0]} onClick={() => rename(id, name)}>
                    ✎
                  </button>
                  <button type="button" aria-label={labels[1]} onClick={() => remove(id, name)}>
                    ×
                  </button>
                </>
              )}
            </li>
          );
        })}
      </ul>
    </section>
  );
}
