"""What a challenge may say about how it teaches: its kind of work, a prediction, known mistakes."""

from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from simulator.document import Document, Name, Storable, Whole

Work = Literal["make", "modify", "fix", "order", "predict", "investigate"]
Sentences = Annotated[str, Field(min_length=1, max_length=2_000), Storable]
# Whether these run is a matter for publishing: a draft loads with an unfinished program.
StoredProgram = Annotated[dict[str, Any], Storable]


class Prediction(Document):
    """About what the starter will do. A student is sent `answer` and `why` only after answering."""

    question: Sentences
    choices: Annotated[list[Sentences], Field(min_length=2, max_length=6)]
    answer: Annotated[int, Field(ge=0), Whole]
    why: Sentences

    @model_validator(mode="after")
    def _answer_is_a_choice(self) -> Self:
        if self.answer >= len(self.choices):
            raise ValueError(f"The answer must number a choice, from 0 to {len(self.choices) - 1}")
        return self


class Slip(Document):
    """A mistake that students make. A run that behaves as its program does gets its hint."""

    program: StoredProgram
    hint: Sentences


class LazyAnswer(Document):
    """A program that dodges the idea, and so must not pass."""

    name: Name
    program: StoredProgram
