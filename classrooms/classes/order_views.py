from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.http import require_POST

from classrooms.access import taught_class


class OrderForm(forms.Form):
    by_family_name = forms.BooleanField(required=False)
    next = forms.CharField(required=False)


@require_POST
def choose_order(request: HttpRequest, class_id: int) -> HttpResponse:
    classroom, form = taught_class(request, class_id), OrderForm(request.POST)
    form.is_valid()
    classroom.sorts_by_family_name = form.cleaned_data["by_family_name"]
    classroom.save(update_fields=["sorts_by_family_name"])
    back = form.cleaned_data.get("next", "")
    if back.startswith("/") and url_has_allowed_host_and_scheme(back, allowed_hosts=None):
        return redirect(back)
    return redirect("class-students", classroom.id)
