from django.urls import path

from conversations.library import api, pages

urlpatterns = [
    path("conversations", pages.conversation_list, name="conversations"),
    path("conversations/archived", pages.archive, name="archived-conversations"),
    path("conversations/search", pages.search, name="search-conversations"),
    path("api/conversations", api.ConversationList.as_view()),
    path("api/conversations/search", api.ConversationSearch.as_view()),
    path("api/conversations/<slug:id>", api.ConversationDetail.as_view()),
    path("api/conversations/<slug:id>/export", api.ConversationExport.as_view()),
]
