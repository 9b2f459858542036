from django.urls import include, path

from oidc.views import links, set_up, trip, welcome

# No parameter but a class's is called `code`, which would be rationed as a guess at one.
sign_in_patterns = [
    path("", trip.find_school, name="oidc-find-school"),
    path("<int:school_id>/<slug:kind>/", trip.start, name="oidc-start"),
    path("<int:school_id>/<slug:kind>/return/", trip.come_back, name="oidc-return"),
    path("welcome/", welcome.choose, name="oidc-welcome"),
    path("welcome/new/", welcome.as_new, name="oidc-as-new"),
    path("welcome/card/", welcome.with_card, name="oidc-with-card"),
    path("welcome/password/", welcome.with_password, name="oidc-with-password"),
]

administration_patterns = [
    path("links/<int:identity_id>/unlink/", links.unlink_teacher, name="oidc-unlink-teacher"),
    path("<slug:kind>/", set_up.edit, name="oidc-edit"),
    path("<slug:kind>/remove/", set_up.remove, name="oidc-remove"),
]

urlpatterns = [
    path("sign-in/with/", include(sign_in_patterns)),
    path("school-account/", links.own_links, name="oidc-own-links"),
    path("school-account/<int:identity_id>/unlink/", links.unlink_own, name="oidc-unlink-own"),
    path("school-account/ask/<str:code>/", links.ask_to_join, name="oidc-ask-to-join"),
    path(
        "classes/<int:class_id>/students/<int:enrolment_id>/links/<int:identity_id>/unlink/",
        links.unlink_student,
        name="oidc-unlink-student",
    ),
    path("administration/sign-in/openid/", include(administration_patterns)),
]
