from django.urls import path

from conversations.library import api, pages

urlpatterns = [
    path("conversations", pages.conversation_list, name="conversations"),
    path("api/conversations", api.ConversationList.as_view()),
    path("api/conversations/<slug:id>", api.ConversationDetail.as_view()),
]
