from django import forms

from accounts.forms import AsTypedField, ButtonField, NameField, PageForm
from common.number_fields import WholeNumberField
from projects.models import MAX_NOTE_LENGTH, Entry


class RigForm(PageForm):
    rig = AsTypedField()


class OfferForm(PageForm):
    classroom = WholeNumberField(min_value=0, max_value=2**31)
    withdraw = ButtonField()


class DecisionForm(PageForm):
    seen_as = forms.ChoiceField(choices=Entry.Status.choices)
    decision = forms.ChoiceField(choices=[("approve", ""), ("decline", "")])
    note = NameField(required=False, max_length=MAX_NOTE_LENGTH)


class SwitchForm(PageForm):
    switch = forms.ChoiceField(choices=[("on", ""), ("off", "")])
