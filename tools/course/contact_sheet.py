"""`python -m tools.course.contact_sheet > FILE.html` shows every haircut before and after."""

import html
import json

import simulator
from tools.course.recipe import SHIPPED, Json

STYLE = """
body { display: grid; grid-template-columns: repeat(4, 1fr); gap: 8px; margin: 8px;
       background: #fbf6ec; color: #1f2a44; font: bold 15px sans-serif }
figure { margin: 0; padding-top: 6px; border-radius: 10px; background: #fff; text-align: center }
div { display: flex; margin-top: 4px }
"""


def figure(document: Json) -> str:
    challenge = simulator.load_challenge(document)
    before = simulator.draw(challenge, {"cut": []})
    after = simulator.draw(challenge, None)
    caption = f"<figcaption>{html.escape(challenge.title)}</figcaption>"
    return f"<figure>{caption}<div>{before}{after}</div></figure>"


def main() -> None:
    documents = [json.loads(path.read_text(encoding="utf-8")) for path in SHIPPED.glob("*.json")]
    haircuts = sorted((d for d in documents if d["rig"] == "arm"), key=lambda d: d["position"])
    print(f"<!doctype html><style>{STYLE}</style>", *map(figure, haircuts))


if __name__ == "__main__":
    main()
