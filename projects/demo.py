"""The sample class's gallery: three projects on show, and a remix that waits for the teacher."""

import json
from pathlib import Path
from typing import Any

from classrooms.models import Classroom
from projects.gallery import sharing
from projects.making import start_project
from simulator.authoring.free_play import free_document

SAMPLES = Path(__file__).with_name("samples.json")


def add_sample_gallery(classroom: Classroom, **signal: Any) -> None:
    samples = json.loads(SAMPLES.read_text(encoding="utf-8"))
    *authors, remixer = classroom.enrolments.order_by("id")[: len(samples) + 1]
    for enrolment, sample in zip(authors, samples, strict=True):
        document = free_document(sample["rig"]) | {"starter": {"python": sample["python"]}}
        project = start_project(enrolment.student, sample["title"], document)
        entry = sharing.offer(project, enrolment)
        sharing.decide(entry, entry.status, approves=True)
    sharing.offer(sharing.remix(entry, remixer.student), remixer)
