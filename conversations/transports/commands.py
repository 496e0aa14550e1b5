from django.utils.translation import gettext
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from conversations.turns.shortcuts import COMMANDS


class CommandList(APIView):
    """What each slash command does, by its name."""

    @extend_schema(responses={200: dict[str, str]})
    def get(self, request: Request) -> Response:
        return Response({name: gettext(purpose) for name, purpose in COMMANDS.items()})
