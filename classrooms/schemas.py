"""What this app sends to browsers. Types are generated from this module."""

from classrooms.wall.schemas import *  # noqa: F403
