"""The routes that probes and Prometheus call."""

import threading

from django.db import DatabaseError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.cache import never_cache
from rest_framework.permissions import IsAdminUser
from rest_framework.request import Request
from rest_framework.views import APIView

from core.errors import RoleCallError
from inference import embeddings
from inference.endpoints import current_endpoint

stopping = threading.Event()


@never_cache
def livez(request: HttpRequest) -> JsonResponse:
    """200 while the process answers. Restarting it would not bring Postgres or a model back."""
    return JsonResponse({"status": "ok"})


@never_cache
def healthz(request: HttpRequest) -> JsonResponse:
    """200 once a message can be answered. A provider's own health is not probed."""
    if stopping.is_set():
        return JsonResponse({"status": "stopping"}, status=503)
    try:
        current_endpoint()
        embeddings.load()
    except DatabaseError:
        return JsonResponse({"status": "database unavailable"}, status=503)
    except RoleCallError:
        return JsonResponse({"status": "models not ready"}, status=503)
    return JsonResponse({"status": "ok"})


class Metrics(APIView):
    permission_classes = [IsAdminUser]
    schema = None

    def get(self, request: Request) -> HttpResponse:
        from project import metrics  # Prometheus's client would slow every start.

        return metrics.response()
