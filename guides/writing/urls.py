from django.urls import path

from guides.writing import api

urlpatterns = [
    path("api/guides", api.GuideList.as_view()),
    path("api/guides/import", api.GuideImport.as_view()),
    path("api/guides/<slug:id>", api.GuideDetail.as_view()),
    path("api/guides/<slug:id>/export", api.GuideExport.as_view(), name="export-guide"),
]
