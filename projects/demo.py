"""The sample class's gallery: three projects on show, and a remix that waits for the teacher."""

from typing import Any

from classrooms.models import Classroom
from projects.gallery import sharing
from projects.making import start_project
from simulator.authoring.free_play import free_document

SAMPLES = [
    (
        "arm",
        "A quick trim",
        'set_joint("shoulder", 95)\n'
        'set_joint("elbow", -120)\n'
        "for height in range(94, 86, -2):\n"
        '    set_joint("shoulder", height)\n'
        '    set_joint("baseYaw", 45)\n'
        '    set_joint("baseYaw", -45)\n',
    ),
    (
        "cords",
        "Round and round",
        "for lap in range(3):\n    move_by(0.5, 0, 0)\n    move_by(0, 0.5, 0)\n"
        '    move_by(-0.5, 0, 0)\n    move_by(0, -0.5, 0)\n    print("Lap", lap + 1)\n',
    ),
    (
        "walker",
        "To the flag",
        'while flag_distance() > 0:\n    turn_crank(360)\nprint("Here I am")\n',
    ),
]


def add_sample_gallery(classroom: Classroom, **signal: Any) -> None:
    *authors, remixer = classroom.enrolments.order_by("id")[: len(SAMPLES) + 1]
    for enrolment, (rig, title, python) in zip(authors, SAMPLES, strict=True):
        document = free_document(rig) | {"starter": {"python": python}}
        entry = sharing.offer(start_project(enrolment.student, title, document), enrolment)
        sharing.decide(entry, entry.status, approves=True)
    sharing.offer(sharing.remix(entry, remixer.student), remixer)
