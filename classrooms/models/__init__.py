from classrooms.models.assignment import (
    Assignment,
    AssignmentItem,
    CarriedGrade,
    Extension,
    Override,
)
from classrooms.models.classroom import Classroom, Enrolment
from classrooms.models.exams import Exam, SavedAnswer, Sitting
from classrooms.models.groups import Group, GroupMember, GroupTerms
from classrooms.models.jobs import ExportPiece, Job
from classrooms.models.marking import Marking, Phrase, Remark, Report, Review, StudentLanguage
from classrooms.models.mistakes import Mistake
from classrooms.models.newcomers import JoinRequest
from classrooms.models.pairs import Pair, PairMember, SharedAttempt
from classrooms.models.schemes import ScheduledLesson, Scheme, Timetable
from classrooms.models.wall import Activity, Comment, Pause, Presence, RaisedHand

__all__ = [
    "Activity",
    "Assignment",
    "AssignmentItem",
    "CarriedGrade",
    "Classroom",
    "Comment",
    "Enrolment",
    "Exam",
    "ExportPiece",
    "Extension",
    "Group",
    "GroupMember",
    "GroupTerms",
    "Job",
    "JoinRequest",
    "Marking",
    "Mistake",
    "Override",
    "Pair",
    "PairMember",
    "Pause",
    "Phrase",
    "Presence",
    "RaisedHand",
    "Remark",
    "Report",
    "Review",
    "SavedAnswer",
    "ScheduledLesson",
    "Scheme",
    "SharedAttempt",
    "Sitting",
    "StudentLanguage",
    "Timetable",
]
