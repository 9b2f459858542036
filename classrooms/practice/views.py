from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.access import require_user
from challenges.contexts import PRACTICE, open_in_context
from challenges.models import Variant
from challenges.variants.stock import Wanted, obtain
from challenges.views import render_variant_wait
from classrooms.practice.evidence import learner_of
from common.errors import NotFound

# Of each challenge, shared by everyone.
STOCK = 30


@require_safe
@never_cache
def fresh_variant(request: HttpRequest, slug: str) -> HttpResponse:
    """The first that this person has not solved, so that coming back finds their saved work."""
    user = require_user(request)
    base = open_in_context(user, slug).version
    if Variant.objects.filter(version=base).exists():
        raise NotFound(_("There is no such challenge."))
    solved = {one.version for one in learner_of(user).history if one.is_solved}
    own = base.variants.filter(series=PRACTICE, version__in=solved)
    version = obtain(Wanted(base, PRACTICE, own.count() % STOCK))
    if version is None:
        return render_variant_wait(request, base)
    return redirect("practice", version.challenge.slug)
