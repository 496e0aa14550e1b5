from django.urls import path

from memory import api, views

urlpatterns = [
    path("memories", views.memories, name="memories"),
    path("memories/<slug:id>/forget", views.forget, name="forget-memory"),
    path("api/memories", api.MemoryList.as_view()),
    path("api/memories/recall", api.Recall.as_view()),
    path("api/memories/<slug:id>", api.MemoryDetail.as_view()),
]
