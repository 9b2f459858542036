import { useRef, useState } from "preact/hooks";
import { Button } from "../../design/controls";
import { t } from "../../i18n";

export function ShareLink({ link }: { link: string }) {
  const box = useRef<HTMLInputElement>(null);
  const [result, setResult] = useState("");
  const isLocal = /^(localhost|127\.|\[::1\]|$)/.test(new URL(link).hostname);

  function copy(): void {
    box.current?.select();
    // The clipboard API is missing on plain HTTP, as on a classroom network.
    const copied = document.execCommand("copy");
    setResult(copied ? t("Copied.") : t("The link is selected. Press Ctrl+C to copy it."));
  }

  return (
    <>
      <p>{t("The whole leg is inside this link. Whoever opens it gets their own copy.")}</p>
      <div class="field">
        <label for="ll-link">{t("Link to this leg")}</label>
        <input id="ll-link" ref={box} readOnly value={link} onFocus={() => box.current?.select()} />
      </div>
      {isLocal && (
        <p class="notice warning">
          {t("This address works only on this computer. For another one, export a file.")}
        </p>
      )}
      <div class="row">
        <Button look="primary" onClick={copy}>
          {t("Copy the link")}
        </Button>
        <span role="status">{result}</span>
      </div>
    </>
  );
}
