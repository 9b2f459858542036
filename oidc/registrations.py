"""What this app tells the layers below it."""

from accounts.models import School
from accounts.school_sections import register_school_section
from accounts.sign_in_methods import register_single_sign_on
from oidc.views.set_up import section

register_school_section(10, section)


@register_single_sign_on
def _is_set_up(school: School) -> bool:
    return school.providers.exists()
