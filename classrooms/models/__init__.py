from classrooms.models.assignment import (
    Assignment,
    AssignmentItem,
    CarriedGrade,
    Extension,
    Override,
)
from classrooms.models.classroom import Classroom, Enrolment
from classrooms.models.marking import Marking, Phrase, Remark, Report, Review, StudentLanguage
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
    "Marking",
    "Override",
    "Pause",
    "Phrase",
    "Presence",
    "RaisedHand",
    "Remark",
    "Report",
    "Review",
    "StudentLanguage",
]
