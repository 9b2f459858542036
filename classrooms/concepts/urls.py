from django.urls import path

from classrooms.concepts import views

urlpatterns = [
    path("", views.concepts, name="class-concepts"),
    path("mistakes/<int:version_id>/<slug:kind>/", views.example, name="mistake-example"),
    path("<int:enrolment_id>/<slug:concept>/", views.evidence, name="concept-evidence"),
]
