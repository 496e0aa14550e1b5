from django.urls import path

from inference import api, views

urlpatterns = [
    path("model-status", views.model_status, name="model-status"),
    path("api/model-status", api.BuiltinModels.as_view()),
    path("api/providers", api.ProviderList.as_view()),
]
