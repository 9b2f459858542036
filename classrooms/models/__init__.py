from classrooms.models.assignment import Assignment, AssignmentItem, Extension, Override
from classrooms.models.classroom import Classroom, Enrolment

__all__ = ["Assignment", "AssignmentItem", "Classroom", "Enrolment", "Extension", "Override"]
