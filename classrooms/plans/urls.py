from django.urls import path

from classrooms.plans.views import one_lesson, standards, whole_course

urlpatterns = [
    path("", whole_course, {"page": "overview"}, name="plans"),
    path("all/", whole_course, {"page": "all"}, name="plans-all"),
    path("standards/", standards, name="plans-standards"),
    path("<int:week>/", one_lesson, {"page": "plan"}, name="plan"),
    *(
        path(f"<int:week>/{page}/", one_lesson, {"page": page}, name=f"plan-{page}")
        for page in ("starter", "worksheet", "exit", "answers")
    ),
]
