from django import template
from django.utils.safestring import SafeString
from django.utils.translation import get_language

from common.templatetags.pages import page_script

register = template.Library()


@register.simple_tag
def workbench_script(name: str, rig: str) -> SafeString:
    """A page's script, with the parts that its workbench would ask for only once it had run."""
    return page_script(name, f"rigs/{rig}/index.ts", f"editor/words/{get_language()}.ts")
