from django.urls import include, path

from lti.launching import arrival, handshake
from lti.picking.views import pick
from lti.setup import views as setup

administration_patterns = [
    path("", setup.invite, name="lms-invite"),
    path("invitations/<int:invitation_id>/withdraw/", setup.withdraw, name="lms-withdraw"),
    path("new/", setup.add, name="lms-add"),
    path("key/", setup.rotate, name="lms-rotate"),
    path("<int:platform_id>/", setup.edit, name="lms-edit"),
    path("<int:platform_id>/change/", setup.change, name="lms-change"),
    path("<int:platform_id>/remove/", setup.remove, name="lms-remove"),
]

urlpatterns = [
    path("lti/jwks/", handshake.jwks, name="lti-jwks"),
    path("lti/login/", handshake.login, name="lti-login"),
    path("lti/check/<slug:state>/", handshake.check_cookies, name="lti-check"),
    path("lti/launch/", handshake.take_token, name="lti-launch"),
    path("lti/arrive/<slug:ticket>/", arrival.arrive, name="lti-arrive"),
    path("lti/pick/<slug:ticket>/", pick, name="lti-pick"),
    path("lti/register/<slug:secret>/", setup.register, name="lti-register"),
    path("administration/sign-in/lms/", include(administration_patterns)),
]
