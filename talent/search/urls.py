from django.urls import path, register_converter
from django.urls.converters import StringConverter

from talent.search import api


class SessionKeyConverter(StringConverter):
    regex = r"[\w.:-]+"


register_converter(SessionKeyConverter, "session")

urlpatterns = [
    path("api/search", api.Search.as_view()),
    path("api/session/<session:key>", api.SessionDetail.as_view()),
    path("api/session/<session:key>/filters/<int:place>", api.FilterDetail.as_view()),
]
