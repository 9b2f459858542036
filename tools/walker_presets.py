"""Copies the engine's linkage presets to the front end: `python -m tools.walker_presets`."""

import json
from pathlib import Path

from simulator.rigs.walker.linkage import PRESETS

COPY = Path(__file__).parent.parent / "frontend/src/rigs/walker/linkage/presets.json"

if __name__ == "__main__":
    documents = {name: linkage.to_json() for name, linkage in PRESETS.items()}
    COPY.write_text(json.dumps(documents) + "\n", encoding="utf-8")
