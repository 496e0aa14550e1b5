from django.urls import path

from talent.importing import api, pages

urlpatterns = [
    path("talent/import", pages.import_page, name="talent-import"),
    path("api/candidates/import", api.CandidateImport.as_view()),
    path("api/candidates/import/preview", api.ImportPreview.as_view()),
    path("api/pools/sample", api.SamplePool.as_view()),
]
