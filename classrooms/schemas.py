"""What this app sends to browsers. Types are generated from this module."""

from classrooms.marking.schemas import *  # noqa: F403
from classrooms.pairs.schemas import *  # noqa: F403
from classrooms.practice.schemas import *  # noqa: F403
from classrooms.wall.schemas import *  # noqa: F403
