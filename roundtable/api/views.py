from collections.abc import Callable

from django.db.models import QuerySet
from django.http import HttpResponseBase
from drf_spectacular.utils import extend_schema
from rest_framework import generics, status
from rest_framework.renderers import JSONRenderer
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from conversations.library.serializers import ConversationSerializer
from conversations.serializers import ResumeSerializer
from conversations.transports import sse
from conversations.transports.rest import resume_options
from core.access import user_of
from core.accounts.credentials import Credentials
from core.api.validation import validated
from core.documents import download
from roles.access import get_assistant
from roundtable import actions, writing
from roundtable.access import get_material, get_table, materials_of
from roundtable.api import serializers
from roundtable.api.events import Follower
from roundtable.models import Roundtable
from roundtable.seating.parts import perspective
from roundtable.seating.perspectives import PERSPECTIVES, PRESETS
from roundtable.seating.planning import Plan, plan


def plan_of(request: Request) -> Plan:
    user, wanted = user_of(request), validated(serializers.NewRoundtableSerializer, request.data)
    material_id = wanted.pop("material_id")
    material = get_material(user, material_id) if material_id else None
    return plan(get_assistant(user, wanted.pop("assistant_id")), material=material, **wanted)


class RoundtableList(generics.ListAPIView):
    """The user's roundtables."""

    serializer_class = serializers.RoundtableSerializer
    queryset = Roundtable.objects.none()

    def get_queryset(self) -> QuerySet[Roundtable]:
        return user_of(self.request).roundtables.all()

    @extend_schema(
        request=serializers.NewRoundtableSerializer,
        responses={201: serializers.TableStateSerializer},
    )
    def post(self, request: Request) -> Response:
        table = actions.create(user_of(request), plan_of(request))
        return Response(serializers.TableStateSerializer(table).data, status.HTTP_201_CREATED)


class PlanPreview(APIView):
    """The seats and the cost, with nothing started."""

    @extend_schema(
        request=serializers.NewRoundtableSerializer, responses=serializers.PlanSerializer
    )
    def post(self, request: Request) -> Response:
        return Response(serializers.PlanSerializer(plan_of(request)).data)


class Options(APIView):
    """The perspectives, presets and materials that a roundtable can have."""

    @extend_schema(responses=serializers.TableOptionsSerializer)
    def get(self, request: Request) -> Response:
        options = {
            "perspectives": list(map(perspective, PERSPECTIVES)),
            "materials": [
                {"id": pk, "name": name} for pk, name in materials_of(user_of(request)).items()
            ],
            "presets": {key: preset.role_ids for key, preset in PRESETS.items()},
        }
        return Response(serializers.TableOptionsSerializer(options).data)


class RoundtableDetail(generics.RetrieveDestroyAPIView):
    """A roundtable, with its transcript."""

    serializer_class = serializers.RoundtableDetailSerializer

    def get_object(self) -> Roundtable:
        return get_table(user_of(self.request), self.kwargs["id"])

    def perform_destroy(self, instance: Roundtable) -> None:
        actions.delete(instance)


class Control(APIView):
    """Pauses, resumes or stops it. A draft or a failed one is resumed too."""

    change: Callable[[Roundtable], Roundtable] = staticmethod(actions.pause)

    @extend_schema(request=None, responses=serializers.TableStateSerializer)
    def post(self, request: Request, id: str) -> Response:
        table = self.change(get_table(user_of(request), id))
        return Response(serializers.TableStateSerializer(table).data)


class Confirm(APIView):
    """Confirms the elected keywords, or replaces them."""

    @extend_schema(
        request=serializers.ConfirmationSerializer, responses=serializers.TableStateSerializer
    )
    def post(self, request: Request, id: str) -> Response:
        edit = validated(serializers.ConfirmationSerializer, request.data)
        table = actions.confirm(get_table(user_of(request), id), **edit)
        return Response(serializers.TableStateSerializer(table).data)


class Interject(APIView):
    """Adds the user's own remark to the debate."""

    @extend_schema(
        request=serializers.InterjectionSerializer,
        responses={201: serializers.SpokenTurnSerializer},
    )
    def post(self, request: Request, id: str) -> Response:
        said = validated(serializers.InterjectionSerializer, request.data)
        turn = actions.interject(get_table(user_of(request), id), **said)
        return Response(serializers.SpokenTurnSerializer(turn).data, status.HTTP_201_CREATED)


class Continue(APIView):
    """Begins a conversation with the summary."""

    @extend_schema(request=None, responses={201: ConversationSerializer})
    def post(self, request: Request, id: str) -> Response:
        conversation = writing.continue_in_chat(get_table(user_of(request), id))
        return Response(ConversationSerializer(conversation).data, status.HTTP_201_CREATED)


class Export(APIView):
    """A roundtable as a Markdown file."""

    @extend_schema(responses={(200, "text/markdown"): str})
    def get(self, request: Request, id: str) -> HttpResponseBase:
        return download("roundtable", "md", writing.document(get_table(user_of(request), id)))


class EventList(APIView):
    """Follows a roundtable's events."""

    renderer_classes = [sse.EventStreamRenderer, JSONRenderer]

    @extend_schema(parameters=[ResumeSerializer], responses={(200, "text/event-stream"): str})
    def get(self, request: Request, id: str) -> HttpResponseBase:
        table, credentials = get_table(user_of(request), id), Credentials.of(request)
        return sse.event_stream(Follower(table.pk, credentials, **resume_options(request)).events())
