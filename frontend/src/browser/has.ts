// `:has()` for Chrome before 105 and Firefox before 121. The build writes the rules that it drives.
import cssHasPseudo from "css-has-pseudo/browser";

cssHasPseudo(document, { observedAttributes: import.meta.env.STYLED_ATTRIBUTES.split(",") });
