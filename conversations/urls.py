from django.urls import include, path, re_path

from conversations.importing.api import ConversationImport
from conversations.pages import views
from conversations.transports import branches, commands, rest, selection, websocket

MESSAGE = "api/conversations/<slug:id>/messages/<slug:message_id>"

urlpatterns = [
    path("", views.chat, name="home"),
    path("c/<slug:id>", views.chat, name="chat"),
    path("c/<slug:id>/before/<int:before>", views.earlier_messages, name="earlier-messages"),
    path("c/<slug:id>/since/<int:position>", views.messages_since),
    path("api/assistants/<slug:id>/select-role", selection.SelectRole.as_view()),
    path("api/commands", commands.CommandList.as_view()),
    path("api/conversations/import", ConversationImport.as_view()),
    path("", include("conversations.attachments.urls")),
    path("", include("conversations.compatible.urls")),
    path("", include("conversations.library.urls")),
    path("", include("conversations.usage.urls")),
    path("api/conversations/<slug:id>/events", rest.EventList.as_view()),
    path("api/conversations/<slug:id>/messages", rest.MessageList.as_view()),
    path(MESSAGE, branches.MessageDetail.as_view()),
    path(f"{MESSAGE}/edit", branches.Edit.as_view()),
    path(f"{MESSAGE}/regenerate", branches.Regenerate.as_view()),
    path(f"{MESSAGE}/show", branches.Show.as_view()),
    path("api/conversations/<slug:id>/retry", rest.Retry.as_view()),
    path("api/conversations/<slug:id>/stop", rest.Stop.as_view()),
    path("api/conversations/<slug:id>/transitions", rest.TransitionList.as_view()),
]

websocket_urlpatterns = [
    path("ws/conversations/<slug:id>", websocket.ConversationConsumer.as_asgi()),
    re_path("", websocket.Refusal.as_asgi()),
]
