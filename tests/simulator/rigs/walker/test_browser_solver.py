"""The lab's TypeScript solver, run by Node, against the engine's."""

import json
import subprocess
from pathlib import Path
from random import Random

import pytest

from simulator.rigs.walker.linkage import PRESETS, BadLinkage, analyse, load_linkage
from simulator.rigs.walker.linkage.mechanism import Mechanism
from tests.simulator.rigs.walker.designs import JANSEN, bar, random_design
from tools.walker_presets import COPY

FRONTEND = Path(__file__).parents[4] / "frontend"


def in_the_browser(documents):
    command = ["node", "tools/analyse-linkages.mjs"]
    sent = json.dumps(documents).encode()
    return json.loads(subprocess.check_output(command, input=sent, cwd=FRONTEND))


def test_both_have_the_same_presets():
    assert json.loads(COPY.read_text()) == {name: leg.to_json() for name, leg in PRESETS.items()}


def test_both_agree_on_random_designs():
    random = Random(2)
    designs = [*PRESETS.values(), *(random_design(random) for _ in range(200))]
    verdicts = []
    for design, theirs in zip(designs, in_the_browser([d.to_json() for d in designs]), strict=True):
        ours = analyse(design)
        verdicts.append(ours["verdict"])
        if ours["verdict"] == "turns":
            pins = Mechanism(design).solve(-123)
            ours["pins"] = {
                pin: pytest.approx([float(at.real), float(at.imag)], abs=1e-9)
                for pin, at in pins.items()
            }
        if ours["jam"]:
            ours["jam"]["crankDeg"] = pytest.approx(ours["jam"]["crankDeg"], abs=1e-6)
        assert theirs == {
            k: pytest.approx(v) if isinstance(v, float) else v for k, v in ours.items()
        }
    assert all(verdicts.count(verdict) > 20 for verdict in ("turns", "jams", "not-a-mechanism"))


def test_both_refuse_the_same_files():
    faults = [
        ("bad-format", {"format": 2}),
        ("bad-format", {"format": True}),
        ("bad-field", {"name": "\0"}),
        ("bad-field", {"fixed": []}),
        ("bad-field", {"free": [{"id": "H", "side": "up"}]}),
        ("bad-field", {"foot": "<b>"}),
        ("out-of-range", {"crank": bar("m", "MB", 0)}),
        ("out-of-range", {"crank": bar("m", "MB", "15")}),
        ("duplicate-name", {"crank": bar("a", "MB", 15)}),
        ("duplicate-name", {"crank": bar("m", "MC", 15)}),
        ("bad-crank", {"crank": bar("m", "CB", 15)}),
        ("bad-bar", {"bars": [bar("x", "CC", 15)]}),
        ("unknown-pin", {"bars": [bar("x", "CZ", 15)]}),
        ("unknown-pin", {"foot": "Z"}),
    ]
    documents = [JANSEN.to_json() | change for _, change in faults]
    assert in_the_browser(documents) == [{"error": code} for code, _ in faults]
    for document in documents:
        with pytest.raises(BadLinkage):
            load_linkage(document)
