from django.urls import URLPattern, URLResolver, include, path, re_path

from classrooms.classes import (
    card_views,
    class_views,
    door_views,
    membership_views,
    record_views,
    student_views,
)
from classrooms.classes.order_views import choose_order
from classrooms.jobs.views import prepare_export, prepared_export

door_patterns = [
    path("", door_views.pick_name, name="pick-name"),
    path("<int:enrolment_id>/", door_views.give_secret, name="give-secret"),
    path("new/", door_views.join_as_new, name="join-as-new"),
    path("join/", door_views.join_signed_in, name="join-signed-in"),
]

student_patterns = [
    path("", student_views.student_page, name="class-student"),
    path("card/", card_views.one_card, name="student-card"),
    path("unlock/", student_views.unlock, name="unlock-student"),
    path("reset/", student_views.reset, name="reset-student"),
    path("classes/", membership_views.student_classes, name="student-classes"),
    path("move/", membership_views.move, name="move-student"),
    path("leave/", membership_views.leave, name="student-leaves"),
    path("bring-back/", membership_views.bring_back, name="bring-back-student"),
    path("export/", record_views.export_student, name="export-student"),
    path("delete/", record_views.delete_student, name="delete-student"),
]

settings_patterns = [
    path("", class_views.class_settings, name="class-settings"),
    path("code/", class_views.change_code, name="change-class-code"),
    path("archive/", class_views.archive, name="archive-class"),
    path("teachers/", class_views.add_teacher, name="add-co-teacher"),
    path(
        "teachers/<uuid:teacher_id>/remove/", class_views.remove_teacher, name="remove-co-teacher"
    ),
    path("export/", record_views.export_class, name="export-class"),
    path("prepare-export/", prepare_export, name="prepare-export"),
    path("prepared-export/", prepared_export, name="prepared-export"),
    path("delete/", record_views.delete_class, name="delete-class"),
]

class_patterns: list[URLPattern | URLResolver] = [
    path("", class_views.class_home, name="class-home"),
    path("students/", student_views.student_list, name="class-students"),
    path("order/", choose_order, name="class-order"),
    path("students/cards/", card_views.all_cards, name="class-cards"),
    path("students/code/", card_views.project_code, name="project-class-code"),
    path("students/<int:enrolment_id>/", include(student_patterns)),
    path("settings/", include(settings_patterns)),
]

urlpatterns = [
    path("sign-in/", door_views.enter_code, name="sign-in"),
    re_path(r"^sign-in/(?P<code>[^/]{1,30})/", include(door_patterns)),
    path("classes/", class_views.class_list, name="class-list"),
    path("classes/<int:class_id>/", include(class_patterns)),
]
