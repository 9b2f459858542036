"""Each sensor against a figure worked out another way."""

import json

import numpy as np
import pytest

from simulator import blank_document, inspect_program, load_challenge, record, replay
from simulator.rigs.arm.state import nearest_on_head
from simulator.rigs.cords.rooms import make_world, piece, thing
from simulator.rigs.cords.tension import Room, solve
from tests.simulator.language.support import arm, opened, printed, run
from tests.simulator.support import cases, move, program

ARM_SENSORS = "tool_x(), tool_y(), tool_z(), head_distance(), hair_distance(), hair_cut()"


def numbers(line):
    return [float(word) for word in line.split()]


def surface_of(head):
    up, around = np.meshgrid(np.linspace(0, np.pi, 700), np.linspace(0, 2 * np.pi, 1400))
    unit = np.stack([np.sin(up) * np.cos(around), np.cos(up), np.sin(up) * np.sin(around)], -1)
    return unit.reshape(-1, 3) * head.radii + head.center


def test_the_arms_sensors_agree_with_the_vectors_cuts_and_with_brute_force():
    world, checked = arm().machine.world, 0
    surface = surface_of(world.head)
    for case in cases("tall-arm"):
        nodes, cut = case["program"]["nodes"], case["expect"].get("cut")
        is_flat = all(node["type"] == "set-joint-angle" for node in nodes)
        if case["expect"]["outcome"] != "completed" or not is_flat or not cut or checked == 8:
            continue
        lines = [f'set_joint("{n["jointId"]}", {n["angleDeg"]})\nhair_cut()' for n in nodes]
        [line] = printed("\n".join([*lines, f"print({ARM_SENSORS})"]), arm())
        *tip, to_head, to_hair, count = numbers(line)
        standing = {tuple(voxel) for voxel in world.hair.initial} - {tuple(voxel) for voxel in cut}
        centres = np.array(list(standing)) * world.hair.voxel_size + world.hair.origin
        assert count == len(cut)
        assert to_hair == pytest.approx(np.linalg.norm(centres - tip, axis=1).min(), abs=0.002)
        assert to_head == pytest.approx(np.linalg.norm(surface - tip, axis=1).min(), abs=0.002)
        checked += 1
    assert checked == 8


def test_the_tip_and_a_joint_are_read_after_the_last_command():
    sizes = arm().machine.world.arm
    text = "".join(f'set_joint("{joint}", 0)\n' for joint in ("wrist", "elbow", "shoulder"))
    [line] = printed(f'{text}print(joint_angle("baseYaw"), tool_x(), tool_y())', arm())
    reach = (sizes.upper_arm + sizes.forearm + sizes.tool) * 0.5**0.5
    assert numbers(line) == [-45, round(reach, 3), sizes.shoulder_height]


def test_a_point_far_from_a_thin_head_finds_it():
    head = arm().machine.world.head.model_copy(update={"center": [0, 0, 0], "radii": [0.01, 2, 2]})
    assert nearest_on_head(head, [50, 0, 0]) == pytest.approx([0.01, 0, 0])
    assert nearest_on_head(head, [0, 1, 0]) == [0, 1, 0]


def test_a_bald_customer_reads_99():
    document = opened(blank_document("arm"))
    document["world"]["hair"] |= {"initial": [], "target": []}
    assert printed("print(hair_distance(), hair_cut())", load_challenge(document)) == ["99 0"]


def test_a_refusal_drops_all_that_came_after_it():
    text = """
print("before", head_distance() > 0)
set_joint("baseYaw", 45)
x = 1
print("after", x)
for i in range(3):
    wait(5)
print(1 / 0)
"""
    result, fixed = run(text, arm()), replay(arm(), program(move("baseYaw", 45))).to_json()
    assert result["refusal"] == fixed["refusal"] | {"sourceBlockId": "b2", "line": 3}
    assert (result["printed"], result["conceptsUsed"]) == (["before True"], ["sensors"])
    assert result["cut"] == fixed["cut"]
    assert result["metrics"] == fixed["metrics"] | {"sourceBlockCount": 7}
    steps = record(arm(), {"python": text}, traced=True).trace["steps"]
    assert [step.get("line") for step in steps] == [2, 3, None]


def bedroom():
    things = [thing("duck", [1, 1], [3, 2]) | {"massKg": 3}]
    world = make_world([piece("table", (1, 1), 0.8, 0.8, 0.7)], things)
    return load_challenge(opened(blank_document("cords")) | {"world": world})


def test_the_grippers_sensors():
    look = "print(height_below(), thing_below(), holding(), load_mass())\n"
    text = (
        f"move_to(2, 1, 1.5)\n{look}move_to(1.3, 1, 1.5)\n{look}move_to(1, 1, 1.1)\n{look}"
        f'grip()\n{look}print(gripper_x(), gripper_y(), gripper_z(), tension("A"), tension("C"))'
    )
    *looks, last = printed(text, bedroom())
    assert looks == ["0  False 0", "0.7  False 0", "0.9 duck False 0", "0.7  True 3.0"]
    mass = bedroom().machine.world.gripper.mass_kg + 3
    a, _, c, _ = solve([1, 1, 1.1], mass, Room(), 200).tensions.round(3)
    assert numbers(last) == [1, 1, 1.1, a, c]


def beach():
    document = opened(blank_document("walker"))
    goal = {"kind": "walk", "flag": 500, "driftwood": [{"at": 200, "height": 10}]}
    document["world"] |= {"goal": goal, "adjustable": [{"id": "m", "min": 5, "max": 20}]}
    return load_challenge(document)


def test_the_walkers_sensors():
    look = "print(flag_distance(), log_distance(), log_height())\n"
    walk = "while flag_distance() > 0:\n    turn_crank(360)\n"
    text = f"print(step_lift(), step_length())\n{look}{walk}{look}"
    result = run(text, beach())
    (lift, per_turn), before, after = map(numbers, result["printed"])
    assert lift == pytest.approx(22.46, abs=0.005)
    assert per_turn * result["crankDeg"] / 360 == pytest.approx(result["distance"], abs=0.01)
    assert (before, after) == ([500, 200, 10], [round(500 - result["distance"], 3), 9999, 0])
    assert result["conceptsUsed"] == ["while", "sensors", "feedback"]
    text = 'print(would_jam())\nset_bar("m", 17)\nprint(would_jam(), bar_length("m"), step_lift())'
    assert printed(text, beach()) == ["False", "True 17.0 0"]


def test_a_rigs_own_limit_ends_a_loop():
    result = run("while True:\n    turn_crank(360)", beach())
    assert result["refusal"]["reason"] == "too-many-turns"
    assert result["metrics"]["executedCommandCount"] == 20


def test_a_trace_holds_each_statement_with_what_had_changed():
    text = """\
def double(n):
    return n * 2
xs = []
for i in range(2):
    xs.append(double(i))
    move_by(0, 0, -0.1)
print(gripper_z())
"""
    trace = record(bedroom(), {"python": text}, traced=True).trace
    assert [
        (s.get("line"), s["executedCommandCount"], s.get("variables")) for s in trace["steps"]
    ] == [
        (1, 0, None),
        (3, 0, None),
        (4, 0, {"xs": "[]"}),
        (5, 0, {"i": "0"}),
        (2, 0, {"n": "0"}),
        (6, 0, {"n": None, "xs": "[0]"}),
        (4, 1, None),
        (5, 1, {"i": "1"}),
        (2, 1, {"n": "1"}),
        (6, 1, {"n": None, "xs": "[0, 2]"}),
        (7, 2, None),
        (None, 2, None),
    ]
    [reading] = trace["steps"][-2]["readings"]
    assert trace["printed"] == [reading["value"]] == [trace["steps"][-2]["sensors"]["gripper_z()"]]
    assert (trace["steps"][4]["function"], trace["steps"][-1]["printedCount"]) == ("double", 1)


def test_a_long_trace_is_cut_short_and_keeps_its_end():
    text = "xs = ['a' * 70] * 20\nfor i in range(9000):\n    xs[i % 20] = str(i)"
    trace = record(bedroom(), {"python": text}, traced=True).trace
    assert trace["isCutShort"]
    assert trace["steps"][-1]["variables"]["i"] == "8999"
    assert len(json.dumps(trace)) < 700_000


def test_inspection_reads_the_sensors_after_the_chosen_block_unless_aids_are_off():
    text = {"python": "z = 1.5\nmove_to(1, 1, z)\nmove_to(2, 2, z)"}
    readings = inspect_program(bedroom(), text, "b2", 0, True)["sensors"]
    below = next(each for each in readings if each["call"] == "height_below()")
    assert (below["value"], below["span"]) == ("0.9", [[1, 1, 1.5], [1, 1, 0.9]])
    assert "sensors" not in inspect_program(bedroom(), text, "b2", 0, False)
