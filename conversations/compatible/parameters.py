"""A request's parameters: each is passed on, is harmless, or is refused by name."""

from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext_lazy as _
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from conversations.compatible.calling import read_tools, require_json
from conversations.compatible.errors import Json, ParameterError, UnsupportedParameterError
from conversations.turns.brief import ClientTools
from core.api.errors import describe

MAX_MESSAGES = 20_000
MAX_STOPS = 16
MAX_TOOLS = 1000
SYSTEM_ROLES = ("system", "developer")
ROLES = (*SYSTEM_ROLES, "user", "assistant", "tool")
FORMATS = ("text", "json_object", "json_schema")

# They label a request, or bear on its price and speed but not on its answer.
IGNORED = {
    *("user", "metadata", "safety_identifier", "service_tier", "prediction"),
    *("prompt_cache_key", "prompt_cache_options", "prompt_cache_retention"),
}
NO_FUNCTIONS = _("This is the older form of tool calling. Use “tools”.")
NO_LOGPROBS = _("RoleCall does not give log probabilities.")
TEXT_ONLY = _("RoleCall answers only in text.")
# The values that ask for nothing, and why any other is refused.
LIMITED: dict[str, tuple[list[Any], object]] = {
    "n": ([1], _("RoleCall writes one answer for each request.")),
    "logprobs": ([False], NO_LOGPROBS),
    "top_logprobs": ([0], NO_LOGPROBS),
    "functions": ([[]], NO_FUNCTIONS),
    "function_call": (["none", "auto"], NO_FUNCTIONS),
    "modalities": ([["text"]], TEXT_ONLY),
    "audio": ([], TEXT_ONLY),
}
UNKNOWN = _("RoleCall does not support this parameter.")


@extend_schema_field(
    {"oneOf": [{"type": "string"}, {"type": "array", "items": {"type": "string"}}]}
)
class StopField(serializers.ListField):
    child = serializers.CharField(trim_whitespace=False, max_length=1000)

    def to_internal_value(self, data: Any) -> list[str]:
        return super().to_internal_value([data] if isinstance(data, str) else data)


@extend_schema_field(
    {
        "type": "object",
        "required": ["role"],
        "properties": {
            "role": {"type": "string", "enum": list(ROLES)},
            "content": {
                "description": "Text, or `text` and `image_url` parts. A picture is a data URL.",
                "oneOf": [
                    {"type": "string", "nullable": True},
                    {"type": "array", "items": {"type": "object"}},
                ],
            },
            "tool_calls": {"type": "array", "items": {"type": "object"}},
            "tool_call_id": {"type": "string"},
        },
    }
)
class MessageField(serializers.DictField):
    """Its content is read with the rest of the dialogue."""


class SamplingSerializer(serializers.Serializer):
    """What the model server is given."""

    temperature = serializers.FloatField(min_value=0, max_value=2, required=False)
    top_p = serializers.FloatField(min_value=0, max_value=1, required=False)
    frequency_penalty = serializers.FloatField(min_value=-2, max_value=2, required=False)
    presence_penalty = serializers.FloatField(min_value=-2, max_value=2, required=False)
    max_tokens = serializers.IntegerField(min_value=1, required=False)
    max_completion_tokens = serializers.IntegerField(min_value=1, required=False)
    seed = serializers.IntegerField(required=False)
    stop = StopField(max_length=MAX_STOPS, required=False)
    logit_bias = serializers.DictField(
        child=serializers.IntegerField(min_value=-100, max_value=100), required=False
    )
    response_format = serializers.DictField(required=False)
    reasoning_effort = serializers.CharField(max_length=20, required=False)
    verbosity = serializers.CharField(max_length=20, required=False)
    # Not OpenAI's, but local servers know them and their clients send them.
    top_k = serializers.IntegerField(required=False)
    min_p = serializers.FloatField(min_value=0, max_value=1, required=False)
    repeat_penalty = serializers.FloatField(min_value=0, required=False)
    repetition_penalty = serializers.FloatField(min_value=0, required=False)

    def validate_response_format(self, wanted: Json) -> Json:
        if wanted.get("type") not in FORMATS:
            raise serializers.ValidationError(_("Its type must be one of: %s") % ", ".join(FORMATS))
        return {} if wanted["type"] == "text" else wanted


class StreamOptionsSerializer(serializers.Serializer):
    include_usage = serializers.BooleanField(default=False, allow_null=True)


class ChatSerializer(SamplingSerializer):
    model = serializers.CharField(max_length=200, help_text="`auto`, or a role's slug.")
    messages = serializers.ListField(child=MessageField(), min_length=1, max_length=MAX_MESSAGES)
    stream = serializers.BooleanField(default=False)
    stream_options = StreamOptionsSerializer(required=False)
    store = serializers.BooleanField(default=True, help_text="False makes the chat temporary.")
    tools = serializers.ListField(child=serializers.DictField(), max_length=MAX_TOOLS, default=list)
    tool_choice = serializers.JSONField(default="auto")
    parallel_tool_calls = serializers.BooleanField(default=True)


@dataclass(frozen=True)
class Parameters:
    model: str
    messages: list[Json]
    streams: bool
    includes_usage: bool
    is_stored: bool
    tools: ClientTools
    options: Json


def read_parameters(body: Json) -> Parameters:
    given = {name: value for name, value in body.items() if value is not None}
    serializer = ChatSerializer(data=given)
    for name in given:
        if name not in serializer.fields and name not in IGNORED:
            require_harmless(name, given[name])
    if not serializer.is_valid():
        name, details = next(iter(serializer.errors.items()))
        raise ParameterError(name, " ".join(describe(details)))
    data = dict(serializer.validated_data)
    require_json("tools", data["tools"])
    return Parameters(
        model=data.pop("model"),
        messages=data.pop("messages"),
        streams=data.pop("stream"),
        includes_usage=bool(data.pop("stream_options", {}).get("include_usage")),
        is_stored=data.pop("store"),
        tools=read_tools(*map(data.pop, ("tools", "tool_choice", "parallel_tool_calls"))),
        options=options_in(data),
    )


def require_harmless(name: str, value: Any) -> None:
    harmless, cause = LIMITED.get(name, ([], UNKNOWN))
    if value not in harmless:
        raise UnsupportedParameterError(name, cause)


def options_in(sampling: Json) -> Json:
    for name, value in sampling.items():
        require_json(name, value)
    # Some servers ignore the newer name, and so the limit.
    if "max_completion_tokens" in sampling:
        sampling["max_tokens"] = sampling.pop("max_completion_tokens")
    return {name: value for name, value in sampling.items() if value not in ([], {})}
