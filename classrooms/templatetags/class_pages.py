from django import template

from classrooms.tabs import tabs_of

register = template.Library()
register.simple_tag(tabs_of, name="class_tabs")
