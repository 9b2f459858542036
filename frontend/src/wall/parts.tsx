/** Small things that the teacher's side and the student's share. */

import "./parts.css";
import type { CommentView } from "../api/generated/classrooms";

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
