from django.urls import include, path

urlpatterns = [
    path("", include("guides.writing.urls")),
]
