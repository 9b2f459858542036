"""Assignments for tests whose subject is not setting them."""


def make_assignment(classroom, versions, title="First cuts", **fields):
    assignment = classroom.assignments.create(title=title, **fields)
    for position, version in enumerate(versions, 1):
        assignment.items.create(position=position, version=version)
    return assignment
