from django.utils.translation import gettext_lazy

from classrooms.tabs import register_tab

register_tab(80, gettext_lazy("Import"), "class-import")
