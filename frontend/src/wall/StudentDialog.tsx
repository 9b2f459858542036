import { useEffect, useRef, useState } from "preact/hooks";
import type { CommentList, CommentView, Tile } from "../api/generated/classrooms";
import { newUuid, request } from "../api/http";
import { useAction } from "../api/use-failure";
import { Button, Failure } from "../design/controls";
import { Modal } from "../design/Dialog";
import { t } from "../i18n";
import { CloseUp } from "./CloseUp";
import { Comment, Glyph } from "./parts";
import { describeStuck } from "./TileButton";

const MAX_COMMENT_LENGTH = 500;

/** By student, so that closing the dialog does not lose a half-written comment. */
const drafts = new Map<string, string>();

function Comments({ path, unread }: { path: string; unread: number }) {
  const [comments, setComments] = useState<CommentView[]>([]);
  const [text, setText] = useState(drafts.get(path) ?? "");
  const [act, failure] = useAction();
  // One id for one text, so that a second click or a retry leaves one comment.
  const id = useRef(newUuid());
  const write = (draft: string): void => {
    id.current = newUuid();
    drafts.set(path, draft);
    setText(draft);
  };
  useEffect(() => {
    act(async () => setComments((await request<CommentList>("GET", path)).items));
  }, [path, unread]);
  const send = (event: Event): void => {
    event.preventDefault();
    act(async () => {
      setComments((await request<CommentList>("POST", path, { id: id.current, text })).items);
      if (drafts.get(path) === text) write("");
    });
  };
  return (
    <aside class="stack" aria-label={t("Comments")}>
      <form class="field" onSubmit={send}>
        <label for="wall-comment">{t("Leave a comment")}</label>
        <textarea
          id="wall-comment"
          rows={3}
          required
          maxLength={MAX_COMMENT_LENGTH}
          value={text}
          onInput={(event) => write(event.currentTarget.value)}
        />
        <button type="submit" class="button primary">
          {t("Send")}
        </button>
      </form>
      <Failure text={failure} />
      {comments.map((comment) => (
        <Comment
          key={comment.id}
          comment={comment}
          note={comment.isRead ? t("Read") : t("Not read yet")}
        />
      ))}
    </aside>
  );
}

interface Props {
  classId: number;
  tile: Tile;
  onClose(): void;
}

export function StudentDialog({ classId, tile, onClose }: Props) {
  const [act, failure] = useAction();
  const path = `classes/${classId}/wall/${tile.id}`;
  return (
    <Modal title={tile.name} look="wall-student" onClose={onClose}>
      <header class="row spread">
        <div class="row">
          <h2>{tile.name}</h2>
          <span class={`chip ${tile.isHere ? "success" : ""}`}>
            {tile.isHere ? t("Here") : t("Away")}
          </span>
          {tile.work?.stuck && <span class="chip error">{describeStuck(tile.work.stuck)}</span>}
        </div>
        <form method="dialog" class="row">
          <Failure text={failure} />
          {tile.handRaisedAt && (
            <Button look="accent" onClick={() => act(() => request("DELETE", `${path}/hand`))}>
              <Glyph name="hand" />
              {t("Lower hand")}
            </Button>
          )}
          <a class="button" href={`/${path}/projector/`} target="rigroom-projector">
            {t("Show on the projector")}
          </a>
          <button type="submit" class="button" autofocus>
            {t("Close")}
          </button>
        </form>
      </header>
      {tile.handRaisedIn ? (
        <div>
          <h3>{tile.handRaisedIn}</h3>
          <p class="notice">
            {t(
              "The hand was raised there. That work is private, so its blocks are not shown here.",
            )}
          </p>
        </div>
      ) : (
        <CloseUp classId={classId} tileId={tile.id} />
      )}
      <Comments path={`${path}/comments`} unread={tile.unreadComments} />
    </Modal>
  );
}
