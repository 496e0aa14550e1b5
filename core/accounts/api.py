from django.contrib.auth import update_session_auth_hash
from django.db.models import QuerySet
from django.http import StreamingHttpResponse
from django.utils import timezone
from django.utils.http import content_disposition_header
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework import generics, status
from rest_framework.permissions import DjangoModelPermissions
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from core.access import get_or_raise, user_of
from core.accounts import actions, invitations, oidc, serializers
from core.accounts.deleting import delete_account
from core.accounts.errors import InvitationNotFoundError
from core.api.validation import validated
from core.archives import chunks_of, zipped
from core.models import Invitation, Token, User
from core.takeout import everything_of

NOTHING = {status.HTTP_204_NO_CONTENT: None}


class Account(generics.RetrieveUpdateAPIView):
    """The user's account. An empty `language` or `time_zone` follows the browser."""

    http_method_names = ["get", "patch", "head", "options"]
    serializer_class = serializers.AccountSerializer

    def get_object(self) -> User:
        return user_of(self.request)


class Password(APIView):
    """Changes the password, and signs out every other browser. Tokens keep working."""

    @extend_schema(request=serializers.PasswordChangeSerializer, responses=NOTHING)
    def post(self, request: Request) -> Response:
        data = validated(serializers.PasswordChangeSerializer, request.data, request=request)
        actions.set_password(user := user_of(request), data["new_password"])
        if request.auth is None:
            update_session_auth_hash(request, user)
        return Response(status=status.HTTP_204_NO_CONTENT)


class Deletion(APIView):
    """Deletes the account and all its data, for good."""

    @extend_schema(request=serializers.DeletionSerializer, responses=NOTHING)
    def post(self, request: Request) -> Response:
        validated(serializers.DeletionSerializer, request.data, request=request)
        delete_account(user_of(request))
        return Response(status=status.HTTP_204_NO_CONTENT)


class Connection(APIView):
    """Disconnects the OpenID Connect provider. Connecting takes a browser."""

    @extend_schema(responses=NOTHING)
    def delete(self, request: Request) -> Response:
        oidc.disconnect(user_of(request))
        return Response(status=status.HTTP_204_NO_CONTENT)


class Export(APIView):
    """All the user's data, as one ZIP file."""

    @extend_schema(responses={(200, "application/zip"): OpenApiTypes.BINARY})
    def get(self, request: Request) -> StreamingHttpResponse:
        name = f"rolecall-{timezone.localdate()}.zip"
        return StreamingHttpResponse(
            chunks_of(zipped(everything_of(user_of(request)))),
            content_type="application/zip",
            headers={
                "Cache-Control": "no-store",
                "Content-Disposition": content_disposition_header(True, name),
            },
        )


class TokenList(generics.ListAPIView):
    """The user's API tokens."""

    queryset = Token.objects.none()
    serializer_class = serializers.TokenSerializer

    def get_queryset(self) -> QuerySet[Token]:
        return Token.objects.filter(user=self.request.user)

    @extend_schema(
        request=serializers.NewTokenSerializer, responses={201: serializers.NewTokenSerializer}
    )
    def post(self, request: Request) -> Response:
        data = validated(serializers.NewTokenSerializer, request.data)
        stored, token = Token.objects.create(request.user, **data)
        return Response({**self.get_serializer(stored).data, "token": token}, 201)


class TokenDetail(APIView):
    """Revokes a token."""

    @extend_schema(responses=NOTHING)
    def delete(self, request: Request, id: str) -> Response:
        actions.revoke_token(user_of(request), id)
        return Response(status=status.HTTP_204_NO_CONTENT)


class AdminPermissions(DjangoModelPermissions):
    """As in the admin, where reading takes a permission too."""

    perms_map = DjangoModelPermissions.perms_map | {
        method: ["%(app_label)s.view_%(model_name)s"] for method in ("GET", "HEAD")
    }


class InvitationList(generics.ListAPIView):
    """Invitations that can still be used. For admins."""

    permission_classes = [AdminPermissions]
    queryset = invitations.pending()
    serializer_class = serializers.InvitationSerializer

    @extend_schema(
        request=serializers.NewInvitationSerializer,
        responses={201: serializers.NewInvitationSerializer},
    )
    def post(self, request: Request) -> Response:
        data = validated(serializers.NewInvitationSerializer, request.data)
        invitation = Invitation(created_by=user_of(request), note=data.get("note", ""))
        link = invitations.link_for(request, invitations.issue(invitation, data["days"]))
        return Response({**self.get_serializer(invitation).data, "link": link}, 201)


class InvitationDetail(generics.DestroyAPIView):
    """Withdraws an invitation. For admins."""

    permission_classes = [AdminPermissions]
    queryset = invitations.pending()
    serializer_class = serializers.InvitationSerializer

    def get_object(self) -> Invitation:
        return get_or_raise(self.get_queryset(), self.kwargs["id"], InvitationNotFoundError)


class Joining(APIView):
    """Makes an account with an invitation."""

    authentication_classes = []
    permission_classes = []

    @extend_schema(
        request=serializers.JoiningSerializer, responses={201: serializers.JoiningSerializer}
    )
    def post(self, request: Request) -> Response:
        user = invitations.accept(**validated(serializers.JoiningSerializer, request.data))
        return Response({"username": user.username, "token": actions.issue_token(user)}, 201)
