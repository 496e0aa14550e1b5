from rest_framework.request import Request
from rest_framework.response import Response

from core.api.validation import validated
from fallback.models import Purpose
from fallback.policies import policy_for
from memory.recall.query import Query
from memory.recall.search import Search
from roles.api.assistants import WithinAssistant
from roles.api.serializers import SelectionSerializer
from roles.choosing.scoring import select
from roles.roster import roster_of


class SelectRole(WithinAssistant):
    """Scores the roles for a first message, and changes nothing."""

    serializer_class = SelectionSerializer

    def post(self, request: Request, id: str) -> Response:
        query = Query.of(validated(SelectionSerializer, request.data)["text"])
        known = Search(self.assistant, query).familiarity
        threshold = policy_for(Purpose.ROLES).threshold
        selection = select(roster_of(self.assistant), query.text, query.views, known, threshold)
        return Response(SelectionSerializer(selection).data)
