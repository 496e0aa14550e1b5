from django.urls import include, path

from roundtable import actions, pages
from roundtable.api import views

within_table = [
    path("confirm", views.Confirm.as_view()),
    path("continue", views.Continue.as_view()),
    path("events", views.EventList.as_view()),
    path("export", views.Export.as_view(), name="export-roundtable"),
    path("interject", views.Interject.as_view()),
    path("pause", views.Control.as_view(change=actions.pause)),
    path("resume", views.Control.as_view(change=actions.resume)),
    path("stop", views.Control.as_view(change=actions.stop)),
]

urlpatterns = [
    path("roundtables", pages.overview, name="roundtables"),
    path("roundtables/<slug:id>", pages.roundtable, name="roundtable"),
    path("api/roundtables", views.RoundtableList.as_view()),
    path("api/roundtables/options", views.Options.as_view()),
    path("api/roundtables/plan", views.PlanPreview.as_view()),
    path("api/roundtables/<slug:id>", views.RoundtableDetail.as_view()),
    path("api/roundtables/<slug:id>/", include(within_table)),
]
