from django.urls import path

from memory.api import views as api
from memory.mcp import views as mcp
from memory.pages import views as pages

urlpatterns = [
    path("mcp", mcp.endpoint),
    path("memories", pages.memories, name="memories"),
    path("memories/network", pages.network, name="memory-network"),
    path("memories/settings", pages.settings, name="memory-settings"),
    path("api/memories", api.MemoryList.as_view()),
    path("api/memories/clear", api.Clear.as_view()),
    path("api/memories/export", api.Export.as_view(), name="export-memories"),
    path("api/memories/import", api.Import.as_view()),
    path("api/memories/network", api.Network.as_view()),
    path("api/memories/options", api.OptionsDetail.as_view()),
    path("api/memories/recall", api.Recall.as_view()),
    path("api/memories/<slug:id>", api.MemoryDetail.as_view()),
    path("api/memories/<slug:id>/restore", api.Restore.as_view()),
]
