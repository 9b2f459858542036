import { render } from "preact";
import type { TournamentSetup } from "../api/generated/versus";
import { pageData } from "../api/page";
import { TournamentPage } from "../tournaments/TournamentPage";

const host = document.getElementById("tournament");
if (host) render(<TournamentPage setup={pageData<TournamentSetup>("tournament-setup")} />, host);
