from typing import Any

from django import forms
from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _

from accounts.forms import AsTypedField, PageForm
from accounts.guests import MAX_NICKNAME_LENGTH
from accounts.models import User
from classrooms.models import Classroom
from versus.models import Ranking
from versus.rounds.choosing import choices_by_unit

MINUTES = (1, 2, 3, 5, 8, 10, 15, 20, 30, 45, 60, 90, 120)


class FindForm(PageForm):
    code = AsTypedField()


class HostForm(forms.Form):
    nickname = forms.CharField(label=_("Your nickname"), max_length=MAX_NICKNAME_LENGTH)
    challenge = forms.ChoiceField(
        label=_("Challenge"), help_text=_("Players find out which one only when the round starts.")
    )
    minutes = forms.TypedChoiceField(label=_("Time to play"), coerce=int, initial=5)
    ranking = forms.ChoiceField(label=_("Who wins"), choices=Ranking.choices)
    classroom = forms.ModelChoiceField(
        Classroom.objects.none(), label=_("Class"), required=False, empty_label=_("No class")
    )
    pulls_in_class = forms.BooleanField(
        label=_("Put the whole class in the round"), required=False, initial=True
    )
    is_class_only = forms.BooleanField(label=_("Let nobody but this class join"), required=False)
    hides_aids = forms.BooleanField(
        label=_("Switch off the ghost pose and the path preview"), required=False
    )
    hides_hints = forms.BooleanField(label=_("Switch off the hints"), required=False)
    may_study = forms.BooleanField(
        label=_("Let players study the top three programs afterwards"), required=False
    )

    def __init__(self, user: User | None, data: Any, initial: dict[str, Any]) -> None:
        super().__init__(data, initial=initial, label_suffix="")
        fields: dict[str, Any] = self.fields
        fields["challenge"].choices = choices_by_unit(user)
        fields["minutes"].choices = [
            (n, ngettext("{n} minute", "{n} minutes", n).format(n=n)) for n in MINUTES
        ]
        if user and user.name:
            del fields["nickname"]
        classes = user.taught_classes.filter(archived_at=None).order_by("name") if user else None
        if classes:
            fields["classroom"].queryset = classes
        else:
            del fields["classroom"], fields["pulls_in_class"], fields["is_class_only"]

    def clean(self) -> None:
        if self.cleaned_data.get("is_class_only") and not self.cleaned_data.get("classroom"):
            self.add_error("classroom", gettext("Choose the class that may join."))
