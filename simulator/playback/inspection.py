"""What can be said of a program while it is being edited."""

from collections.abc import Sequence

from simulator.challenge import Challenge
from simulator.errors import BadProgram
from simulator.language.faces import faces_of
from simulator.language.program import Block, Wait, walk
from simulator.language.running.tracing import survey
from simulator.protocol import InspectionMessage, SensorReading, Stroke
from simulator.run import run_in_one_world
from simulator.wording import problem
from simulator.world_run import WorldRun
from simulator.worlds import World

# An inspection follows every edit, so a path too tangled to read must not fill a weak network.
MAX_STROKE_COORDINATES = 16_000


def inspect_program(
    challenge: Challenge,
    program: object,
    source_block_id: str | None,
    request_id: int,
    with_paths: bool,
    world: int = 0,
    with_faces: bool = False,
) -> InspectionMessage:
    """Errors and metrics; `with_paths` adds the chosen block's strokes and the pose after it.

    A block that the run never reaches has no strokes, and ends where the run was held.
    Raises BadControl unless `world` numbers one of the challenge's.

    >>> from simulator import blank_document, load_challenge
    >>> room, lift = load_challenge(blank_document("cords")), {"python": "move_to(2, 1.5, 2)"}
    >>> inspect_program(room, lift, "b1", request_id=1, with_paths=True)["endPose"]["z"]
    2.0
    """
    chosen_world = challenge.world_numbered(world)
    message = InspectionMessage(
        type="inspection", requestId=request_id, errors=[], metrics=None, strokes=[], endPose=None
    )
    if with_faces and (faces := faces_of(program, challenge.vocabulary)):
        message["faces"] = faces
    done: Sequence[Block] = []
    try:
        run = run_in_one_world(challenge, program, chosen_world)
    except BadProgram as bad:
        message["errors"] = bad.problems
        # The first blocks of all are posed from where the rig starts.
        if not with_paths or bad.problems[0]["code"] != "empty-program":
            return message
        message["endPose"] = chosen_world.machine.initial_pose
    else:
        message["metrics"] = metrics = run.metrics
        if run.schedule.program.is_fixed:
            metrics["executedCommandCount"] = len(run.schedule.program.steps)
        if with_paths:
            done = _add_paths(message, run, source_block_id)
    if with_paths and "sensors" in challenge.blocks:
        message["sensors"] = _sensors_after(done, chosen_world)
    return message


def _add_paths(message: InspectionMessage, run: WorldRun, block_id: str | None) -> Sequence[Block]:
    """Gives the steps that are carried out up to `endPose`."""
    program, pose = run.schedule.program, run.world.machine.initial_pose
    named = [block for block in walk(program.blocks) if block.id == block_id]
    chosen = {block.number for block in walk(named)}
    strokes, until = {}, run.executed
    for step, (block, motion) in enumerate(zip(program.steps, run.motions(), strict=False)):
        if motion.note and block.id == block_id:
            message.setdefault("note", problem("note", motion.note, block.id))
        for _, end in motion.keyframes:
            if block.number in chosen:
                message["endPose"], until = end, min(step + 1, run.executed)
                if end != pose:
                    strokes[(*pose.values(), *end.values())] = Stroke(start=pose, end=end)
            pose = end
    message["strokes"] = list(strokes.values())[: MAX_STROKE_COORDINATES // (2 * len(pose))]
    message["endPose"] = message["endPose"] or pose
    return program.steps[:until]


def _sensors_after(steps: Sequence[Block], world: World) -> list[SensorReading]:
    state = world.machine.start()
    for step in steps:
        if not isinstance(step.action, Wait):
            state.advance(step.action)
    return survey(world.machine, state.read)
