import type { RemarkView } from "../api/generated/classrooms";
import { Button } from "../design/controls";
import { t } from "../i18n";
import type { Desk } from "./desk";
import { pythonOf } from "./PinnedProgram";

const PHRASES_SHOWN = 9;

function placeName(number: number, isLine: boolean): string {
  return isLine ? t("Line {number}", { number }) : t("Block {number}", { number });
}

function Remark({ desk, remark }: { desk: Desk; remark: RemarkView }) {
  const { line, block, text } = remark;
  const isKept = desk.phrases.value.some((phrase) => phrase.text === text.trim());
  const edit = () => {
    desk.editRemark(remark);
    document.getElementById("remark-box")?.focus();
  };
  return (
    <li class="marking-remark">
      <p>
        {remark.attempt && (
          <button type="button" class="chip" onClick={() => desk.showRemark(remark)}>
            {placeName(line ?? block ?? 0, line !== null)}
          </button>
        )}{" "}
        {text}
      </p>
      <div class="row">
        {!remark.isMine && <small class="muted">{remark.author}</small>}
        {remark.isReleased && <small class="muted">{t("Released")}</small>}
        {remark.isMine && (
          <>
            <Button look="small" onClick={edit}>
              {t("Edit")}
            </Button>
            <Button look="small" onClick={() => desk.removeRemark(remark)}>
              {t("Remove")}
            </Button>
          </>
        )}
        {!isKept && (
          <Button look="small" onClick={() => desk.changeBank("POST", "phrases", { text })}>
            {t("Keep for reuse")}
          </Button>
        )}
      </div>
    </li>
  );
}

/** Typing narrows the bank. Choosing from it puts the comment in the box, to send or to change. */
function Bank({ desk }: { desk: Desk }) {
  const typed = desk.draft.value.trim().toLowerCase();
  const found = desk.phrases.value.filter(({ text }) => text.toLowerCase().includes(typed));
  if (!found.length) return null;
  const use = (text: string) => {
    desk.type(text);
    document.getElementById("remark-box")?.focus();
  };
  return (
    <ul class="marking-bank" aria-label={t("Your comment bank")}>
      {found.slice(0, PHRASES_SHOWN).map(({ id, text }) => (
        <li key={id}>
          <button type="button" data-phrase onClick={() => use(text)}>
            {text}
          </button>
          <button
            type="button"
            aria-label={t("Remove from the bank: {text}", { text })}
            onClick={() => desk.changeBank("DELETE", `phrases/${id}`)}
          >
            ×
          </button>
        </li>
      ))}
    </ul>
  );
}

export function Remarks({ desk, remarks }: { desk: Desk; remarks: RemarkView[] }) {
  const [place, work] = [desk.place.value, desk.work.value];
  function onKey(event: KeyboardEvent): void {
    const box = event.currentTarget as HTMLTextAreaElement;
    if (event.isComposing) return;
    if (event.key === "Enter" && !event.shiftKey) {
      event.preventDefault();
      desk.addRemark();
      box.blur();
    } else if (event.key === "Escape") box.blur();
    else if (event.key === "ArrowDown" && box.selectionStart === box.value.length) {
      document.querySelector<HTMLElement>("[data-phrase]")?.focus();
    }
  }
  return (
    <div class="marking-remarks">
      <ul>
        {remarks.map((remark) => (
          <Remark key={remark.id} desk={desk} remark={remark} />
        ))}
      </ul>
      <div class="row spread">
        <label for="remark-box">
          <strong>
            {place && work
              ? t("Comment on: {place}", { place: placeName(place, pythonOf(work) !== null) })
              : t("Comment on the whole work")}
          </strong>
        </label>
        {place && (
          <Button look="small" onClick={() => desk.movePlace(-place)}>
            {t("Unpin")}
          </Button>
        )}
      </div>
      <div class="marking-box">
        <textarea
          id="remark-box"
          class="input"
          rows={2}
          maxLength={desk.setup.maxLength}
          placeholder={t("Click a block or line first to pin your comment to it.")}
          value={desk.draft.value}
          onInput={(event) => desk.type(event.currentTarget.value)}
          onKeyDown={onKey}
        />
        <Button look="small" onClick={() => desk.addRemark()}>
          {t("Add")}
        </Button>
      </div>
      <Bank desk={desk} />
    </div>
  );
}
