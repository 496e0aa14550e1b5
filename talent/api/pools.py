from typing import Any

from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema
from rest_framework import generics, status
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import BaseSerializer
from rest_framework.views import APIView

from core.access import get_or_raise, user_of
from core.api.validation import validated
from core.models import User
from talent import erasing, pools
from talent.access import get_candidate, get_own_pool, get_pool
from talent.api import serializers
from talent.errors import PoolNotFoundError
from talent.models import Candidate, Exchange, Pool


class PoolList(generics.ListCreateAPIView):
    """The pools that the user owns or is a member of."""

    serializer_class = serializers.PoolSerializer
    queryset = Pool.objects.none()

    def get_queryset(self) -> QuerySet[Pool]:
        return pools.with_sizes(user_of(self.request))

    def perform_create(self, serializer: BaseSerializer) -> None:
        serializer.save(owner=user_of(self.request))


class PoolDetail(generics.RetrieveUpdateDestroyAPIView):
    """A pool. Only its owner changes or deletes it."""

    serializer_class = serializers.PoolSerializer
    http_method_names = ["get", "patch", "delete"]

    def get_object(self) -> Pool:
        user, id = user_of(self.request), self.kwargs["id"]
        if self.request.method != "GET":
            get_own_pool(user, id)
        return get_or_raise(pools.with_sizes(user), id, PoolNotFoundError)

    def perform_update(self, serializer: Any) -> None:
        pools.rename(serializer.instance, **serializer.validated_data)

    def perform_destroy(self, instance: Pool) -> None:
        erasing.delete_pool(instance)


class MemberList(generics.ListAPIView):
    """Who a pool is shared with."""

    serializer_class = serializers.MemberSerializer
    queryset = User.objects.none()

    def get_queryset(self) -> QuerySet[User]:
        return get_pool(user_of(self.request), self.kwargs["id"]).members.order_by("username")

    @extend_schema(
        request=serializers.MemberSerializer, responses={201: serializers.MemberSerializer}
    )
    def post(self, request: Request, id: str) -> Response:
        pool = get_own_pool(user_of(request), id)
        member = pools.add_member(pool, **validated(serializers.MemberSerializer, request.data))
        return Response(serializers.MemberSerializer(member).data, status.HTTP_201_CREATED)


class MemberDetail(APIView):
    """Removes a member. One leaves by removing themselves."""

    @extend_schema(responses={204: None})
    def delete(self, request: Request, id: str, username: str) -> Response:
        user = user_of(request)
        pools.remove_member(get_pool(user, id), username, by=user)
        return Response(status=status.HTTP_204_NO_CONTENT)


class Log(generics.ListAPIView):
    """Every search of the pool, newest first. An empty query is an edit of a filter."""

    serializer_class = serializers.LoggedSearchSerializer
    queryset = Exchange.objects.none()

    def get_queryset(self) -> QuerySet[Exchange]:
        pool = get_own_pool(user_of(self.request), self.kwargs["id"])
        return pool.exchanges.select_related("user")


class CandidateList(generics.ListAPIView):
    """A pool's candidates."""

    serializer_class = serializers.CandidateSerializer
    queryset = Candidate.objects.none()

    def get_queryset(self) -> QuerySet[Candidate]:
        return get_pool(user_of(self.request), self.kwargs["id"]).candidates.defer("terms")


class CandidateDetail(generics.RetrieveDestroyAPIView):
    """A candidate. Deleting one also takes them out of shortlists, searches, the log and chats."""

    serializer_class = serializers.CandidateSerializer

    def get_object(self) -> Candidate:
        return get_candidate(user_of(self.request), self.kwargs["id"])

    def perform_destroy(self, instance: Candidate) -> None:
        get_own_pool(user_of(self.request), instance.pool_id)
        erasing.erase(instance)
