/** The QR code that the server drew into the page. */
export function Qr({ look, label }: { look: string; label: string }) {
  return <div ref={fill} class={look} role="img" aria-label={label} />;
}

function fill(box: HTMLElement | null): void {
  const drawn = document.querySelector<HTMLTemplateElement>("#join-qr");
  if (drawn) box?.replaceChildren(drawn.content.cloneNode(true));
}
