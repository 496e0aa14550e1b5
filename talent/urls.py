from django.urls import include, path

urlpatterns = [
    path("", include("talent.search.urls")),
    path("", include("talent.importing.urls")),
    path("", include("talent.api.urls")),
    path("", include("talent.pages.urls")),
]
