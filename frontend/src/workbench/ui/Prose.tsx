import "../../design/prose.css";

/** `html` must come from the server's Markdown renderer, which sanitises it. */
export function Prose({ html }: { html: string }) {
  return <div class="prose" dangerouslySetInnerHTML={{ __html: html }} />;
}
