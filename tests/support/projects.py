from projects.gallery import sharing
from projects.making import start_project
from simulator.authoring.free_play import free_document


def make_project(owner, title="Mine", python="wait(100)", rig="cords"):
    return start_project(owner, title, free_document(rig) | {"starter": {"python": python}})


def show_project(enrolment, title="Mine", python="wait(100)"):
    entry = sharing.offer(make_project(enrolment.student, title, python), enrolment)
    sharing.decide(entry, "waiting", approves=True)
    entry.refresh_from_db()
    return entry
