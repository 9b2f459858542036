/** Small things that the teacher's side and the student's share. */

import "./parts.css";
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { CommentView } from "../api/generated/classrooms";
import { RequestError } from "../api/http";
import { useFailure } from "../api/use-failure";

const GLYPHS = {
  hand: "M8 13V6a1.5 1.5 0 0 1 3 0v5V4a1.5 1.5 0 0 1 3 0v7V6a1.5 1.5 0 0 1 3 0v6-3a1.5 1.5 0 0 1 3 0v6a7 7 0 0 1-13 3l-3-5c1-1.5 3-1 4 1",
  comment: "M4 5h16v11h-9l-5 4v-4H4Z",
};

export function Glyph({ name }: { name: keyof typeof GLYPHS }) {
  return (
    <svg class="wall-glyph" viewBox="0 0 24 24" aria-hidden="true">
      <path d={GLYPHS[name]} />
    </svg>
  );
}

/** Runs requests, and keeps the reason why the last one failed. */
export function useAction(): [act: (action: () => Promise<unknown>) => void, failure: string] {
  const [failure, setFailure] = useFailure();
  const act = (action: () => Promise<unknown>): void => {
    setFailure(null);
    action().catch((error: unknown) => {
      if (!(error instanceof RequestError)) throw error;
      setFailure(error);
    });
  };
  return [act, failure];
}

export function Failure({ text }: { text: string }) {
  return text ? (
    <p class="notice error" role="alert">
      {text}
    </p>
  ) : null;
}

interface ModalProps {
  label: string;
  kind: string;
  onClose(): void;
  children: ComponentChildren;
}

/** Open for as long as it is rendered. A `<form method="dialog">` inside it closes it. */
export function Modal({ label, kind, onClose, children }: ModalProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} class={`dialog ${kind}`} aria-label={label} onClose={onClose}>
      {children}
    </dialog>
  );
}

export function Comment({ comment, note }: { comment: CommentView; note?: string }) {
  const { lang } = document.documentElement;
  const at = new Date(comment.createdAt);
  const time = at.toLocaleString(lang, { dateStyle: "medium", timeStyle: "short" });
  return (
    <div class="wall-comment">
      <p>{comment.text}</p>
      <small class="muted">
        {[comment.author, comment.challenge, time, note].filter(Boolean).join(" · ")}
      </small>
    </div>
  );
}
