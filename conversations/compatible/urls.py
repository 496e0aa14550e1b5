from django.urls import path, re_path

from conversations.compatible import views

urlpatterns = [
    path("v1/chat/completions", views.ChatCompletions.as_view()),
    path("v1/models", views.ModelList.as_view()),
    path("v1/models/<path:model>", views.ModelDetail.as_view()),
    re_path(r"^v1(?:/|$)", views.unknown),
]
