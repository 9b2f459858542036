"""Where the labs appear in the rest of the site."""

from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import gettext, gettext_lazy

from challenges.catalogue.course import Lab, register_lab
from common.navigation import Link, register_links

register_lab(
    Lab(
        10,
        gettext_lazy("Cord tension lab"),
        gettext_lazy("Drag a gripper that hangs from four cords, and see how hard each one pulls."),
        "cords-lab",
    )
)
register_lab(
    Lab(
        20,
        gettext_lazy("Linkage lab"),
        gettext_lazy("Change the bars of a Strandbeest's leg, and see if it still walks."),
        "walker-lab",
    )
)
register_lab(
    Lab(
        30,
        gettext_lazy("The beach"),
        gettext_lazy("Set the wind, and watch a beast with twelve legs walk along the shore."),
        "beach",
    )
)


@register_links
def _links(request: HttpRequest) -> list[Link]:
    return [Link(30, gettext("Labs"), reverse("labs"))]
