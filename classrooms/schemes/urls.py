from django.urls import path

from classrooms.schemes import class_views, scheme_views

SCHEME = "schemes/<slug:key>/"
CLASS = "classes/<int:class_id>/"

urlpatterns = [
    path("schemes/", scheme_views.scheme_list, name="schemes"),
    path("schemes/import/", scheme_views.import_scheme, name="scheme-import"),
    path(SCHEME, scheme_views.show_scheme, name="scheme"),
    path(f"{SCHEME}apply/", class_views.apply_to_classes, name="scheme-apply"),
    path(f"{SCHEME}export/", scheme_views.export_scheme, name="scheme-export"),
    path(f"{SCHEME}copy/", scheme_views.copy_scheme, name="scheme-copy"),
    path(f"{SCHEME}delete/", scheme_views.delete_scheme, name="scheme-delete"),
    path(f"{SCHEME}lessons/new/", scheme_views.edit_entry, name="scheme-entry-new"),
    path(f"{SCHEME}lessons/<slug:entry_key>/", scheme_views.edit_entry, name="scheme-entry"),
    path(f"{SCHEME}lessons/<slug:entry_key>/move/", scheme_views.move_entry, name="scheme-move"),
    path(f"{CLASS}scheme/", class_views.class_scheme, name="class-scheme"),
    path(f"{CLASS}scheme/shift/", class_views.shift_scheme, name="class-scheme-shift"),
    path(f"{CLASS}scheme/stop/", class_views.stop_scheme, name="class-scheme-stop"),
    path(f"{CLASS}scheme/save/", class_views.save_as_scheme, name="class-scheme-save"),
    path(f"{CLASS}scheme/copy/", class_views.copy_class, name="class-copy"),
]
