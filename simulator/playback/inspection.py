"""What can be said of a program while it is being edited."""

from collections.abc import Iterator, Sequence

from simulator.challenge import Challenge
from simulator.language.program import Block, Repeat
from simulator.protocol import InspectionMessage, Stroke
from simulator.run import replay
from simulator.wording import problem

# An inspection follows every edit, so a path too tangled to read must not fill a weak network.
MAX_STROKE_COORDINATES = 16_000


def inspect_program(
    challenge: Challenge,
    program: object,
    source_block_id: str | None,
    request_id: int,
    with_paths: bool,
) -> InspectionMessage:
    """Errors and metrics; `with_paths` adds the chosen block's strokes and the pose after it.

    A block that the run never reaches has no strokes, and ends where the run was held.
    """
    run = replay(challenge, program)
    metrics = run.metrics
    if metrics and run.schedule:
        metrics["executedCommandCount"] = len(run.schedule.program.steps)
    message = InspectionMessage(
        type="inspection",
        requestId=request_id,
        errors=run.errors,
        metrics=metrics,
        strokes=[],
        endPose=None,
    )
    if not with_paths:
        return message
    pose = challenge.initial_pose
    if run.schedule is None:
        # The first blocks of all are posed from where the rig starts.
        if run.errors[0]["code"] == "empty-program":
            message["endPose"] = pose
        return message

    chosen = set(_numbers_within(run.schedule.program.blocks, source_block_id))
    strokes = {}
    for block, motion in zip(run.schedule.program.steps, run.motions(), strict=False):
        if motion.note and block.id == source_block_id:
            message.setdefault("note", problem("note", motion.note, block.id))
        for _, end in motion.keyframes:
            if block.number in chosen:
                message["endPose"] = end
                if end != pose:
                    strokes[(*pose.values(), *end.values())] = Stroke(start=pose, end=end)
            pose = end
    message["strokes"] = list(strokes.values())[: MAX_STROKE_COORDINATES // (2 * len(pose))]
    message["endPose"] = message["endPose"] or pose
    return message


def _numbers_within(
    blocks: Sequence[Block], block_id: str | None, inside: bool = False
) -> Iterator[int]:
    for block in blocks:
        chosen = inside or block.id == block_id
        if isinstance(block.action, Repeat):
            yield from _numbers_within(block.action.body, block_id, chosen)
        elif chosen:
            yield block.number
