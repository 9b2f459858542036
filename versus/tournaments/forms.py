from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from classrooms.models import Classroom
from common.number_fields import WholeNumberField
from versus.models import Ranking, TournamentFormat
from versus.rounds.hosting import LONGEST_S
from versus.tournaments.hosting import MAX_STAGES, MAX_TITLE_LENGTH

FORMAT_SUMMARIES = {
    TournamentFormat.KNOCKOUT: _("Win and go through. 32 players take 5 stages."),
    TournamentFormat.SWISS: _("Nobody goes out. You meet players who have as many points as you."),
    TournamentFormat.LEAGUE: _("Everyone against everyone at once. Points add up over the stages."),
    TournamentFormat.ROUND_ROBIN: _("Meet every player once. For small groups: 6 take 5 stages."),
}


class HostForm(forms.Form):
    format = forms.ChoiceField(choices=TournamentFormat.choices, initial=TournamentFormat.KNOCKOUT)
    title = forms.CharField(
        label=_("Title (optional)"), max_length=MAX_TITLE_LENGTH, required=False
    )
    minutes = WholeNumberField(
        label=_("Minutes for each stage"), min_value=1, max_value=LONGEST_S // 60, initial=5
    )
    stages = WholeNumberField(
        label=_("Stages (Swiss and league)"), min_value=1, max_value=MAX_STAGES, initial=4
    )
    ranking = forms.ChoiceField(label=_("The better program has the"), choices=Ranking.choices)
    classroom = forms.ModelChoiceField(
        Classroom.objects.none(),
        label=_("Enter a whole class"),
        empty_label=_("No class"),
        required=False,
    )
    is_class_only = forms.BooleanField(label=_("Only this class can enter"), required=False)
    hides_aids = forms.BooleanField(
        label=_("Switch off the ghost pose and the path preview"), required=False
    )
    hides_hints = forms.BooleanField(label=_("Switch off the hints"), required=False)

    def __init__(self, host: User, data: Any = None) -> None:
        super().__init__(data, label_suffix="")
        classes = host.taught_classes.filter(archived_at=None).order_by("name")
        if classes.exists():
            self.fields["classroom"].queryset = classes  # type: ignore[attr-defined]
        else:
            del self.fields["classroom"], self.fields["is_class_only"]
