/** The student's side of the live wall. */

import "./workbench-plugin.css";
import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import type { InClassMessage, WatchedMessage } from "../api/generated/classrooms";
import { request } from "../api/http";
import { useAction } from "../api/use-failure";
import { Button, Failure } from "../design/controls";
import { Modal } from "../design/Dialog";
import { t } from "../i18n";
import type { Workbench } from "../workbench";
import { Icon } from "../workbench/ui/Icon";
import { desk, isPaused } from "./desk";
import { Hand } from "./Hand";
import { Comment, Glyph } from "./parts";
import { reportWhilePolling } from "./polled-workbench";

function Comments() {
  const [isOpen, setOpen] = useState(false);
  const comments = desk.value?.comments ?? [];
  if (comments.length === 0) return null;
  return (
    <>
      <Button look="small" title={t("Comments")} onClick={() => setOpen(true)}>
        <Glyph name="comment" />
        <span class="visually-hidden">{t("Comments")} </span>
        {comments.length}
      </Button>
      {isOpen && (
        <Modal title={t("Comments")} look="desk-comments" onClose={() => setOpen(false)}>
          <div class="stack">
            <form method="dialog" class="row spread">
              <h2>{t("Comments")}</h2>
              <button type="submit" class="button small">
                {t("Close")}
              </button>
            </form>
            {comments.map((comment) => (
              <Comment key={comment.id} comment={comment} />
            ))}
          </div>
        </Modal>
      )}
    </>
  );
}

/** Stays in a corner until it is answered, and never takes the keyboard from the blocks. */
function NewComments() {
  const [act, failure] = useAction();
  const unread = (desk.value?.comments ?? []).filter((comment) => !comment.isRead).reverse();
  const ids = unread.map((comment) => comment.id);
  return (
    <div class="desk-news" aria-live="polite">
      {unread.length > 0 && (
        <section class="card stack" aria-label={t("From your teacher")}>
          <strong>{t("From your teacher")}</strong>
          {unread.map((comment) => (
            <Comment key={comment.id} comment={comment} />
          ))}
          <Failure text={failure} />
          <Button
            look="primary small"
            onClick={() => act(() => request("POST", "comments/read", { ids }))}
          >
            {t("Got it")}
          </Button>
        </section>
      )}
    </div>
  );
}

export default function plugin(bench: Workbench): void {
  if (bench.setup.person?.role !== "student") return;
  const classId = signal<number | null>(null);
  const isWatched = signal(false);
  let unlock: (() => void) | null = null;

  function Header() {
    const classes = desk.value?.classes ?? [];
    const inClass = classes.find(({ id }) => id === classId.value);
    return (
      <>
        <Comments />
        <Hand classes={inClass ? [inClass] : classes} setup={bench.setup} />
      </>
    );
  }

  // Laid over the page, so that its coming and going moves nothing under the student's pointer.
  function Watched() {
    return (
      <div class="desk-watched" role="status">
        {isWatched.value && (
          <span class="chip">
            <Icon name="eye" />
            {t("Your teacher is watching")}
          </span>
        )}
      </div>
    );
  }

  bench.slots.add("overlay", Watched);
  bench.slots.add("header", Header);
  bench.slots.add("note", NewComments);
  bench.onDispose(
    bench.onMessage<InClassMessage>("in-class", (message) => {
      classId.value = message.classId;
    }),
    bench.onMessage<WatchedMessage>("watched", (message) => {
      isWatched.value = message.isWatched;
    }),
    reportWhilePolling(bench, (standing) => {
      classId.value = standing.classId;
      isWatched.value = standing.isWatched;
    }),
    bench.link.status.subscribe(() => {
      isWatched.value = false;
    }),
    isPaused.subscribe((on) => {
      unlock?.();
      unlock = on ? bench.lock(t("Eyes on me")) : null;
    }),
    // A run that was asked for just before the pause, or is restored during it, starts after it.
    bench.run.state.subscribe((state) => {
      if (state === "running" && isPaused.peek()) bench.send({ type: "pause" });
    }),
  );
}
