from django.urls import path, register_converter
from django.urls.converters import StringConverter

from talent.api import exports, history, pools, shortlists


class SpreadsheetConverter(StringConverter):
    regex = "csv|xlsx"


class UsernameConverter(StringConverter):
    regex = r"[\w.@+-]+"


register_converter(SpreadsheetConverter, "spreadsheet")
register_converter(UsernameConverter, "username")

urlpatterns = [
    path("api/candidates/<slug:id>", pools.CandidateDetail.as_view()),
    path("api/pools", pools.PoolList.as_view()),
    path("api/pools/<slug:id>", pools.PoolDetail.as_view()),
    path("api/pools/<slug:id>/candidates", pools.CandidateList.as_view()),
    path("api/pools/<slug:id>/log", pools.Log.as_view()),
    path("api/pools/<slug:id>/members", pools.MemberList.as_view()),
    path("api/pools/<slug:id>/members/<username:username>", pools.MemberDetail.as_view()),
    path("api/pools/<slug:id>/shortlists", shortlists.ShortlistList.as_view()),
    path(
        "api/session/<session:key>/export.<spreadsheet:extension>",
        exports.SessionExport.as_view(),
        name="export-matches",
    ),
    path("api/session", history.SessionList.as_view()),
    path("api/session/<session:key>/log", history.SessionLog.as_view()),
    path("api/shortlists/<slug:id>", shortlists.ShortlistDetail.as_view()),
    path("api/shortlists/<slug:id>/candidates", shortlists.EntryList.as_view()),
    path(
        "api/shortlists/<slug:id>/candidates/<slug:candidate_id>", shortlists.EntryDetail.as_view()
    ),
    path(
        "api/shortlists/<slug:id>/export.<spreadsheet:extension>",
        exports.ShortlistExport.as_view(),
        name="export-shortlist",
    ),
]
