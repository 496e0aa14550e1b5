"""A graph of stages, as a role writes it down. docs/flows.md describes the format."""

from dataclasses import asdict, dataclass
from typing import Any

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _
from rest_framework import serializers

from core.api.errors import describe

MAX_STAGES = 20
MAX_BRANCHES = 8


@dataclass(frozen=True)
class Stage:
    id: str
    prompt: str
    waits: bool
    next: str
    branches: list[dict[str, str]]
    max_visits: int | None
    when_exhausted: str

    @property
    def targets(self) -> list[str]:
        ways_on = [branch["to"] for branch in self.branches] or [self.next]
        return [target for target in (*ways_on, self.when_exhausted) if target]


class StrictSerializer(serializers.Serializer):
    def to_internal_value(self, data: Any) -> Any:
        if isinstance(data, dict) and (unknown := data.keys() - self.fields.keys()):
            raise serializers.ValidationError({str(key): _("Unknown field.") for key in unknown})
        return super().to_internal_value(data)


class BranchSerializer(StrictSerializer):
    to = serializers.CharField(max_length=30)
    when = serializers.CharField(max_length=500)


class StageSerializer(StrictSerializer):
    id = serializers.RegexField(r"^[^\W_][\w-]*\Z", max_length=30)
    prompt = serializers.CharField(max_length=4000)
    waits = serializers.BooleanField(default=False)
    next = serializers.CharField(max_length=30, default="")
    branches = serializers.ListField(
        child=BranchSerializer(), max_length=MAX_BRANCHES, default=list
    )
    max_visits = serializers.IntegerField(min_value=1, max_value=100, default=None)
    when_exhausted = serializers.CharField(max_length=30, default="")


def read_stages(data: Any) -> list[Stage]:
    field = serializers.ListField(child=StageSerializer(), max_length=MAX_STAGES)
    try:
        return [Stage(**stage) for stage in field.run_validation(data)]
    except serializers.ValidationError as error:
        raise ValidationError(" ".join(describe(error.detail))) from error


def tidy_stages(data: Any) -> list[dict[str, Any]]:
    """In one spelling, whether they came from YAML, a form or JSON."""
    stages = map(asdict, read_stages(data or []))
    return [{name: value for name, value in stage.items() if value} for stage in stages]


def validate_stages(data: Any) -> None:
    stages = read_stages(data)
    ids = [stage.id for stage in stages]
    for stage in stages:
        if fault := fault_of(stage, ids):
            raise ValidationError(f"{stage.id}: {fault}")
    if stages and all(stage.branches for stage in stages):
        raise ValidationError(_("At least one stage must speak, by having no branches."))


def fault_of(stage: Stage, ids: list[str]) -> str | None:
    if ids.count(stage.id) > 1:
        return _("Two stages have this id.")
    if missing := [target for target in stage.targets if target not in ids]:
        return _("There is no stage called “%s”.") % missing[0]
    if stage.branches and (stage.next or stage.waits):
        return _("A stage with branches decides silently, so it has no `next` or `waits`.")
    if bool(stage.max_visits) != bool(stage.when_exhausted):
        return _("`max_visits` and `when_exhausted` go together.")
    return None
