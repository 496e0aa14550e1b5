from django.urls import path

from conversations.attachments import api

urlpatterns = [
    path("api/attachments", api.AttachmentList.as_view()),
    path("api/attachments/<slug:id>", api.AttachmentDetail.as_view(), name="attachment"),
]
