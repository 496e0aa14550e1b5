from django.urls import path

from guides.writing import api, pages

urlpatterns = [
    path("guides", pages.guide_list, name="guides"),
    path("guides/new", pages.new_guide, name="new-guide"),
    path("guides/<slug:id>", pages.edit_guide, name="edit-guide"),
    path("api/guides", api.GuideList.as_view()),
    path("api/guides/import", api.GuideImport.as_view()),
    path("api/guides/<slug:id>", api.GuideDetail.as_view()),
    path("api/guides/<slug:id>/export", api.GuideExport.as_view(), name="export-guide"),
]
