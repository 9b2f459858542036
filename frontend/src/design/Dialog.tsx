import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";

interface DialogProps {
  title: string;
  onClose(): void;
  children: ComponentChildren;
}

/** Open for as long as it is rendered. A `<form method="dialog">` inside it closes it. */
export function Modal({ title, look = "", onClose, children }: DialogProps & { look?: string }) {
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => {
    const opener = document.activeElement;
    dialog.current?.showModal();
    return () => {
      if (opener instanceof HTMLElement) opener.focus();
    };
  }, []);
  return (
    <dialog ref={dialog} class={`dialog ${look}`} aria-label={title} onClose={onClose}>
      {children}
    </dialog>
  );
}

export function Dialog({ title, onClose, children }: DialogProps) {
  return (
    <Modal title={title} look="round-dialog" onClose={onClose}>
      <div class="stack">
        <h2>{title}</h2>
        {children}
      </div>
    </Modal>
  );
}
