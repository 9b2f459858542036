"""What is said of each general cause, by its code. Codes are counted, so they never change."""

from simulator.wording import gettext_noop

ADVICE = {
    "stale-reading": gettext_noop(
        '"{name}" keeps what the sensor said before this loop began, and does not change when '
        "the robot moves. Read the sensor again inside the loop."
    ),
    "question-never-changes": gettext_noop(
        "Nothing inside this loop changes the answer to its question, so it cannot stop. "
        "What should change on each pass?"
    ),
    "exact-match": gettext_noop(
        "This loop waits for a sensor to give one exact number, and the robot can step right "
        "over it. Ask whether it is more, or less, instead."
    ),
    "endless-loop": gettext_noop(
        "This loop did not stop in time. Step through a few passes: does each one bring the "
        "robot nearer to where the loop should stop?"
    ),
    "loop-never-ran": gettext_noop(
        "The blocks inside this loop never ran. Check its question, or what it counts, at the "
        "moment when the program reaches it."
    ),
    "function-never-called": gettext_noop(
        'You made the function "{name}", but it never ran. Making a function only teaches the '
        "robot how: call it to have it done."
    ),
    "always-yes": gettext_noop(
        'The answer to this "if" was yes every time, so it chose nothing. Compare its question '
        "with the readings at that moment."
    ),
    "always-no": gettext_noop(
        'The answer to this "if" was no every time, so it chose nothing. Compare its question '
        "with the readings at that moment."
    ),
    "unused-variable": gettext_noop(
        '"{name}" is given a value here, but nothing uses it. Which number in your program '
        "should it replace?"
    ),
    "fixed-numbers": gettext_noop(
        "Your program does just the same in every world, but the worlds are different. Find "
        "what differs, and let a sensor or the order give you that number."
    ),
    "bumped": gettext_noop(
        "Something is in the way of this move. The whole path must be clear, not only its end. "
        "What could move first, to make room?"
    ),
    "overload": gettext_noop(
        "A cord was pulled too hard. The higher a load hangs, the harder the cords must pull. "
        "Could it travel lower?"
    ),
    "drop": gettext_noop(
        "The load was let go too far above what is under it. Lower the gripper before it releases."
    ),
    "leg-does-not-fit": gettext_noop(
        "With these lengths the bars cannot reach each other. Make a smaller change, or change "
        "the bars in another order."
    ),
    "step-too-low": gettext_noop(
        "The foot does not lift over the log. Compare the step's lift with the log's height "
        "before the beast gets there."
    ),
    "step-too-high": gettext_noop(
        "The beast is too tall to pass under the rock. Lower its step before it gets there."
    ),
    "out-of-air": gettext_noop(
        "The air ran out. Look at what uses it up, and spend it only where the beast needs to."
    ),
    "too-many-moves": gettext_noop(
        "The program asks for more moves than are allowed. Work out how many are really needed."
    ),
    "too-many-changes": gettext_noop(
        "This block used up all the times that a bar may be set. Set it only when it must "
        "change, or change it by more each time."
    ),
    "off-the-list": gettext_noop(
        "This asks for an item that the list does not have. The first item is number 0, so the "
        "last is one less than the list's length."
    ),
    "used-too-early": gettext_noop(
        "A name is used before it has been made. Programs run from the top: move the block that "
        "makes it higher up."
    ),
    "bad-value": gettext_noop(
        "This block was given a value that it cannot use. Step up to it, and look at each value "
        "that goes into it."
    ),
    "refused": gettext_noop(
        "The robot stopped at this block. Step up to it, and look at how things stand just before."
    ),
    "missed-grip": gettext_noop(
        "This grip closed on nothing. Where was the gripper at that moment? It must be just "
        "above the thing."
    ),
    "wrong-order": gettext_noop(
        "This block came at the wrong moment, so it did nothing. What must happen before it?"
    ),
    "still-holding": gettext_noop(
        "The job ends with the load still in the gripper. Each grip needs a release."
    ),
    "wrong-way": gettext_noop(
        "The robot went the wrong way. Try the number with the opposite sign."
    ),
    "wrong-place": gettext_noop(
        "This block did its work in the wrong place. Compare where the robot was with where the "
        "goal is, one number at a time."
    ),
    "too-much": gettext_noop(
        "This block goes too far. Find the moment when the job was just done, and stop there."
    ),
    "too-little": gettext_noop(
        "You have made a start, but part of the job is not done. Look at what is left: does it "
        "need a different number, another pass or another block?"
    ),
    "no-effect": gettext_noop(
        "None of the job is done yet. Watch where the robot goes, and where it needs to go. "
        "Change one number, and see which way that moves it."
    ),
    "wrong-shape": gettext_noop(
        "The footpath is not the target's yet. Change one length a little, and see whether the "
        "path gets nearer or further."
    ),
    "too-many-blocks": gettext_noop(
        "The job is done! For the third star, use fewer blocks. Does any do nothing, or do the "
        "same ones come again and again?"
    ),
    "too-many-steps": gettext_noop(
        "The job is done! For the third star, give fewer commands. Could a loop take bigger "
        "steps, or could a block move out of it?"
    ),
    "too-slow": gettext_noop(
        "The job is done! For the third star, be quicker. Look for a wait, or a move that goes "
        "further than it must."
    ),
    "idea-not-used": gettext_noop(
        "It works! But this challenge practises an idea that your program does without. Read the "
        "brief again, and try it that way."
    ),
    "hidden-world": gettext_noop(
        "Your program works in every world that you can see, but not in a hidden one. Read the "
        "brief's rule again. Would yours hold for a bigger number, a smaller one, or one just on "
        "the line?"
    ),
}

# The reasons for which a program that would go on for ever is stopped.
RUNAWAY = ("too-many-steps", "too-many-commands", "too-many-turns", "too-many-changes")

# By a refusal's reason. Any other is "refused".
OF_REFUSAL = {
    **dict.fromkeys(RUNAWAY, "too-many-moves"),
    "too-many-changes": "too-many-changes",
    **dict.fromkeys(("head-clearance", "self-collision", "collision"), "bumped"),
    **dict.fromkeys(("jam", "cannot-assemble"), "leg-does-not-fit"),
    **dict.fromkeys(("out-of-range", "wrong-type", "division-by-zero"), "bad-value"),
    "overload": "overload",
    "drop": "drop",
    "driftwood": "step-too-low",
    "overhang": "step-too-high",
    "out-of-air": "out-of-air",
    "wall": "too-much",
    "index-out-of-range": "off-the-list",
    "unset-variable": "used-too-early",
}

# By the code of a rig's feedback, causes before their effects.
OF_REMARK = {
    **dict.fromkeys(("missed-grip", "empty-grips"), "missed-grip"),
    **dict.fromkeys(("empty-release", "already-holding", "changed-late"), "wrong-order"),
    "still-held": "still-holding",
    "backward": "wrong-way",
    "rocking": "leg-does-not-fit",
    **dict.fromkeys(("misplaced", "disturbed", "not-home"), "wrong-place"),
    **dict.fromkeys(("overcut", "overshot"), "too-much"),
    **dict.fromkeys(("short", "open-path", "not-there"), "too-little"),
    **dict.fromkeys(("stride", "lift", "shape", "too-high", "too-low"), "wrong-shape"),
    **dict.fromkeys(("too-far-left", "too-far-right"), "wrong-shape"),
}
