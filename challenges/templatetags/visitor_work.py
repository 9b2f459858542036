from typing import Any

from django import template
from django.http import HttpRequest

from challenges.workspaces.visitors import work_on_offer

register = template.Library()


@register.inclusion_tag("challenges/visitor_work.html")
def visitor_work_offer(request: object) -> dict[str, Any]:
    """Some error pages are drawn with no request, or before it has a session."""
    if not (isinstance(request, HttpRequest) and hasattr(request, "session")):
        return {}
    return {"work": work_on_offer(request), "here": request.get_full_path()}
