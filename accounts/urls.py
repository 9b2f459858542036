from django.urls import include, path

from accounts.views import administration, audit_log, school_sign_in, schools, sign_in, teachers

administration_patterns = [
    path("", administration.page, name="administration"),
    path("settings/", administration.save_settings, name="site-settings"),
    path("sign-in/", school_sign_in.page, name="school-sign-in"),
    path("audit-log/", audit_log.page, name="audit-log"),
    path("audit-log/entries.csv", audit_log.download, name="audit-log-file"),
    path("audit-log/entries.xlsx", audit_log.download, {"kind": "xlsx"}, name="audit-log-xlsx"),
    path("schools/", schools.page, name="schools"),
    path("schools/<int:school_id>/", schools.change, name="change-school"),
    path("invitations/", administration.invite, name="invite-teacher"),
    path(
        "invitations/<int:link_id>/withdraw/", administration.withdraw, name="withdraw-invitation"
    ),
    path("teachers/<uuid:teacher_id>/", administration.change_teacher, name="change-teacher"),
    path("teachers/<uuid:teacher_id>/reset/", administration.reset_link, name="reset-teacher"),
    path(
        "teachers/<uuid:teacher_id>/delete/", administration.delete_teacher, name="delete-teacher"
    ),
]

urlpatterns = [
    path("sign-in/teacher/", sign_in.teacher, name="teacher-sign-in"),
    path("sign-in/card/", sign_in.card, name="card-sign-in"),
    path("sign-in/forgotten/", sign_in.forgotten, name="forgotten-password"),
    path("sign-in/new-teacher/", teachers.sign_up, name="sign-up"),
    path("sign-in/link/<slug:token>/", teachers.follow_link, name="one-time-link"),
    path("sign-out/", sign_in.sign_out, name="sign-out"),
    path("account/", teachers.account, name="account"),
    path("administration/", include(administration_patterns)),
]
