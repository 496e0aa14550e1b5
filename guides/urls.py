from django.urls import include, path

from guides import pages
from guides.api import views

urlpatterns = [
    path("", include("guides.writing.urls")),
    path("api/guides/<slug:id>/start", views.Start.as_view()),
    path("api/state/process", views.Process.as_view()),
    path("api/state/query", views.Query.as_view()),
    path("api/state/say", views.Say.as_view()),
    path("api/state/sessions", views.SessionList.as_view()),
    path("api/state/sessions/<slug:id>", views.SessionDetail.as_view()),
    path("api/state/sessions/<slug:id>/move", views.SessionMove.as_view()),
    path("tasks/<slug:id>", pages.task, {"template": "task"}, name="task"),
    path("tasks/<slug:id>/panel", pages.task, {"template": "task_panel"}),
    path("tasks/<slug:id>/steps", pages.task, {"template": "task_steps"}),
]
