from django.utils.translation import gettext_lazy

from classrooms.demo.together import add_sample_pairs_and_likeness
from classrooms.signals import sample_class_made
from classrooms.tabs import register_tab

register_tab(46, gettext_lazy("Likeness"), "class-likeness")
sample_class_made.connect(add_sample_pairs_and_likeness)
