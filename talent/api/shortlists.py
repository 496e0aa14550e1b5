from typing import Any

from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema
from rest_framework import generics, status
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import BaseSerializer
from rest_framework.views import APIView

from core.access import user_of
from talent import shortlists
from talent.access import get_pool, get_shortlist
from talent.api import serializers
from talent.models import Candidate, Shortlist


class ShortlistList(generics.ListCreateAPIView):
    """A pool's shortlists."""

    serializer_class = serializers.NewShortlistSerializer
    queryset = Shortlist.objects.none()

    def get_queryset(self) -> QuerySet[Shortlist]:
        return get_pool(user_of(self.request), self.kwargs["id"]).shortlists.all()

    def perform_create(self, serializer: BaseSerializer) -> None:
        pool = get_pool(user_of(self.request), self.kwargs["id"])
        serializer.instance = shortlists.create(pool, **serializer.validated_data)


class ShortlistDetail(generics.RetrieveUpdateDestroyAPIView):
    """A shortlist."""

    serializer_class = serializers.ShortlistSerializer
    http_method_names = ["get", "patch", "delete"]

    def get_object(self) -> Shortlist:
        return get_shortlist(user_of(self.request), self.kwargs["id"])

    def perform_update(self, serializer: Any) -> None:
        shortlists.rename(serializer.instance, **serializer.validated_data)


class EntryList(generics.ListAPIView):
    """The candidates on a shortlist."""

    serializer_class = serializers.CandidateSerializer
    queryset = Candidate.objects.none()

    def get_queryset(self) -> QuerySet[Candidate]:
        return get_shortlist(user_of(self.request), self.kwargs["id"]).candidates.defer("terms")


class EntryDetail(APIView):
    """Whether a candidate is on a shortlist."""

    @extend_schema(request=None, responses={204: None})
    def put(self, request: Request, id: str, candidate_id: str) -> Response:
        shortlists.add(get_shortlist(user_of(request), id), candidate_id)
        return Response(status=status.HTTP_204_NO_CONTENT)

    @extend_schema(responses={204: None})
    def delete(self, request: Request, id: str, candidate_id: str) -> Response:
        shortlists.remove(get_shortlist(user_of(request), id), candidate_id)
        return Response(status=status.HTTP_204_NO_CONTENT)
