from typing import Any

from django import template
from django.core.paginator import Page
from django.utils.translation import gettext as _

from classrooms.tabs import sections_of, tabs_of

register = template.Library()
register.simple_tag(tabs_of, name="class_tabs")
register.simple_tag(sections_of, name="class_sections")


@register.inclusion_tag("classrooms/pager.html", takes_context=True)
def pager(context: template.Context, page: Page[Any], key: str) -> dict[str, Any]:
    """`key` is what is paged, "students" or "assignments", and its name in the address."""
    paginator = page.paginator

    def link(number: int) -> dict[str, Any]:
        query, other = context["request"].GET.copy(), paginator.page(number)
        query[key] = str(number)
        return {
            "address": f"?{query.urlencode()}",
            "label": f"{other.start_index()}–{other.end_index()}",
            "is_current": number == page.number,
        }

    numbers = paginator.get_elided_page_range(page.number, on_each_side=2, on_ends=1)
    return {
        "name": _("Students") if key == "students" else _("Assignments"),
        "links": [link(each) if isinstance(each, int) else None for each in numbers],
    }
