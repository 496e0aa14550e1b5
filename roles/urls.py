from django.urls import path

from roles import api

urlpatterns = [
    path("api/assistants", api.AssistantList.as_view()),
    path("api/assistants/<slug:id>", api.AssistantDetail.as_view()),
    path("api/assistants/<slug:id>/roles", api.RoleList.as_view()),
    path("api/roles/<slug:id>", api.RoleDetail.as_view()),
]
