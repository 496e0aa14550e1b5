from django.urls import path

from conversations.usage import api

urlpatterns = [
    path("api/usage", api.OwnUsage.as_view()),
    path("api/usage/all", api.AllUsage.as_view()),
]
