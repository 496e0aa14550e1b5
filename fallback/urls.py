from django.urls import path

from fallback.api import StatisticsDetail

urlpatterns = [path("api/fallback/statistics", StatisticsDetail.as_view())]
