"""What assignments tell the layers below them."""

from challenges.contexts import register_context
from classrooms.assignments.context import find_assignment_context
from classrooms.models.assignment import CONTEXT_KIND

register_context(CONTEXT_KIND, find_assignment_context)
