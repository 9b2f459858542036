// `:has()` for Chrome before 105 and Firefox before 121. The build writes the rules that it drives.
import cssHasPseudo from "css-has-pseudo/browser";

cssHasPseudo(document, { observedAttributes: import.meta.env.STYLED_ATTRIBUTES.split(",") });

// It reads the stylesheets that have come and those that are added, so add again any on its way.
for (const link of document.querySelectorAll<HTMLLinkElement>("link[rel=stylesheet]")) {
  if (!link.sheet) link.replaceWith(link);
}
