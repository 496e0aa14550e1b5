from django.urls import path

from talent.pages import views

urlpatterns = [
    path("talent", views.talent, name="talent"),
    path("talent/candidates/<slug:id>", views.candidate, name="candidate"),
    path("talent/panel", views.panel, name="talent-panel"),
    path("talent/pools/<slug:id>", views.pool, name="pool"),
    path("talent/shortlists/<slug:id>", views.shortlist, name="shortlist"),
]
