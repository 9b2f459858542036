import { render } from "preact";
import type { RoundPage } from "../api/generated/versus";
import { pageData } from "../api/page";
import { RoundFeed } from "../versus/round/feed";
import { RoundScreen } from "../versus/round/RoundScreen";

const host = document.getElementById("round");
if (host) {
  const page = pageData<RoundPage>("round-page");
  const feed = new RoundFeed(page.round);
  feed.open();
  host.replaceChildren();
  render(<RoundScreen feed={feed} page={page} />, host);
}
