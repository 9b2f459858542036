from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, call_command

from accounts.links import Purpose, issue_link
from challenges.catalogue.entries import load_shipped
from challenges.replays import pool
from classrooms.demo.concepts import add_mistakes_and_hints
from classrooms.demo.exams import add_groups_and_exams
from classrooms.demo.sample_class import (
    TEACHER_EMAIL,
    find_sample_class,
    make_sample_class,
    sample_teacher,
)
from classrooms.models import Classroom
from classrooms.signals import sample_class_made
from classrooms.wall.samples import stage_lesson


class Command(BaseCommand):
    help = "Fills an empty installation with a made-up class, to try the wall and the gradebook."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--port", type=int, default=8000, help="the server's, for the link")

    def handle(self, *args: Any, port: int, **options: Any) -> None:
        call_command("migrate", verbosity=0)
        classroom = find_sample_class()
        if classroom is None and Classroom.objects.exists():
            raise CommandError(
                "This installation already has classes, so nothing was added. "
                "To try the sample, set RIGROOM_DATA_DIR to an empty folder."
            )
        if classroom is None:
            load_shipped()
            try:
                classroom = make_sample_class()
                add_groups_and_exams(classroom)
                sample_class_made.send(Classroom, classroom=classroom)
                add_mistakes_and_hints(classroom)
            finally:
                pool.shut_down()
        stage_lesson(classroom)
        address = settings.PUBLIC_URL or f"http://localhost:{port}"
        self.stdout.write(
            f"{classroom.name} is ready, with {classroom.enrolments.count()} students.\n"
            "Start the server with `rigroom serve` if it is not running. Then choose a password\n"
            f"for {TEACHER_EMAIL} with this link. It works once:\n"
            f"  {address}{issue_link(Purpose.RESET, user=sample_teacher())}\n"
            "Run `rigroom demo` again for a new link, or to seat the students at the wall again."
        )
