"""Every module that registers something with a layer below it, in the order in which they load.

docs/developers/extending.md says what can be registered.
"""

from importlib import import_module

REGISTRATIONS = (
    "accounts.registrations",
    "accounts.school_data",
    "challenges.registrations",
    "challenges.pictures.registrations",
    "challenges.studio.registrations",
    "challenges.workspaces.personal_data",
    "classrooms.assignments.registrations",
    "classrooms.classes.registrations",
    "classrooms.colleagues.registrations",
    "classrooms.exams.registrations",
    "classrooms.gradebook.changes",
    "classrooms.groups.registrations",
    "classrooms.jobs.registrations",
    "classrooms.likeness.registrations",
    "classrooms.newcomers.registrations",
    "classrooms.pairs.registrations",
    "classrooms.plans.registrations",
    "classrooms.marking.registrations",
    "classrooms.reports.registrations",
    "classrooms.rosters.registrations",
    "classrooms.schemes.registrations",
    "classrooms.wall.registrations",
    "classrooms.concepts.registrations",
    "classrooms.today.registrations",
    "versus.rounds.registrations",
    "versus.tournaments.registrations",
    "lti.exchange.registrations",
    "lti.class_page.registrations",
    "projects.registrations",
    "labs.registrations",
    "oidc.registrations",
    "lti.registrations",
    "operations.registrations",
)


def load_registrations() -> None:
    for module in REGISTRATIONS:
        import_module(module)
