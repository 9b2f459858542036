from django import template

from classrooms.tabs import sections_of, tabs_of

register = template.Library()
register.simple_tag(tabs_of, name="class_tabs")
register.simple_tag(sections_of, name="class_sections")
