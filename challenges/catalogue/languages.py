"""Challenges are stored in English, and the text that we ship is translated as it is served."""

from django.utils.translation import pgettext

# Apart from the screens' words, so that a teacher's challenge called "Time" keeps its name.
CONTEXT = "challenge"
PARAGRAPH_BREAK = "\n\n"


def in_language(text: str) -> str:
    """In the active language. A paragraph that we did not ship stays as its author wrote it."""
    paragraphs = text.split(PARAGRAPH_BREAK)
    return PARAGRAPH_BREAK.join(pgettext(CONTEXT, paragraph) for paragraph in paragraphs)
