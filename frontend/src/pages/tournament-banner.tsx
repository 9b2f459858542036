import { render } from "preact";
import { Banner } from "../tournaments/Banner";

const host = document.getElementById("tournament-banner");
const { tournament, round } = host?.dataset ?? {};
if (host && tournament && round) render(<Banner url={tournament} roundCode={round} />, host);
