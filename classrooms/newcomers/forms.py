from collections import Counter
from collections.abc import Sequence

from django import forms
from django.http import HttpRequest
from django.utils.translation import gettext as _

from accounts.forms import ButtonField, PageForm
from classrooms.models import Enrolment
from classrooms.newcomers.matching import ADMIT, TURN_AWAY, Decision, Newcomer
from classrooms.newcomers.merging import obstacle_to_merging

PREFIX = "who-"


class MatchForm(PageForm):
    confirm = ButtonField()
    back = ButtonField()

    def __init__(self, request: HttpRequest, newcomers: Sequence[Newcomer]) -> None:
        super().__init__(request)
        self.newcomers = {f"{PREFIX}{each.student.id}": each for each in newcomers}
        self.decisions: list[Decision] = []
        for name, newcomer in self.newcomers.items():
            self.fields[name] = forms.ChoiceField(
                required=False,
                choices=_choices(newcomer),
                initial=newcomer.suggestion and newcomer.suggestion.id,
                error_messages={"invalid_choice": _stale()},
            )

    def rows(self) -> list[tuple[Newcomer, forms.BoundField]]:
        return [(newcomer, self[name]) for name, newcomer in self.newcomers.items()]

    def clean(self) -> None:
        answered = {name for name in self.data if name.startswith(PREFIX) and self.data[name]}
        if answered - set(self.newcomers):
            raise forms.ValidationError(_stale())
        for name, newcomer in self.newcomers.items():
            if answer := self.cleaned_data.get(name):
                chosen = next((row for row in newcomer.candidates if str(row.id) == answer), answer)
                self.decisions.append(Decision(newcomer, chosen))
        pairs = [
            (each.newcomer.student, each.outcome.student)
            for each in self.decisions
            if isinstance(each.outcome, Enrolment)
        ]
        uses = Counter(person for pair in pairs for person in pair)
        for student, listed in pairs:
            if twice := next((each for each in (listed, student) if uses[each] > 1), None):
                reason = _("{name} can be matched only once.").format(name=twice.name)
            else:
                reason = obstacle_to_merging(student, listed)
            if reason:
                self.add_error(f"{PREFIX}{student.id}", reason)


def _stale() -> str:
    return _("The class list has changed, so nothing was done. Look again.")


def _choices(newcomer: Newcomer) -> list[tuple[str, str]]:
    choices = [("", _("Nobody else on the list"))]
    if newcomer.is_waiting:
        choices = [
            ("", _("Decide later")),
            (ADMIT, _("A new student: let them in")),
            (TURN_AWAY, _("Not in this class")),
        ]
    names = Counter(row.student.name for row in newcomer.candidates)
    for row in newcomer.candidates:
        name = row.student.name
        told_by = next(iter(row.ids.values()), f"#{row.id}")
        choices.append((str(row.id), f"{name} ({told_by})" if names[name] > 1 else name))
    return choices
