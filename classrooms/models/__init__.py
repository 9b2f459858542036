from classrooms.models.assignment import (
    Assignment,
    AssignmentItem,
    CarriedGrade,
    Extension,
    Override,
)
from classrooms.models.classroom import Classroom, Enrolment
from classrooms.models.wall import Activity, Comment, Pause, Presence, RaisedHand

__all__ = [
    "Activity",
    "Assignment",
    "AssignmentItem",
    "CarriedGrade",
    "Classroom",
    "Comment",
    "Enrolment",
    "Extension",
    "Override",
    "Pause",
    "Presence",
    "RaisedHand",
]
