from django.urls import path

from inference import views

urlpatterns = [path("model-status", views.model_status, name="model-status")]
