from copy import copy
from operator import attrgetter
from typing import Any

from django import forms
from django.contrib.postgres.forms import SimpleArrayField
from django.utils.translation import gettext_lazy as _

from core import documents
from core.errors import RoleCallError
from roles import rules
from roles.models import BuiltinTool, Role
from roles.roster import resolved

SECTIONS = [
    (None, ["name", "description", "system_prompt", "welcome_message", "is_active"]),
    (_("When to choose it"), ["capabilities", "example_requests"]),
    (_("Personality"), ["tone", "verbosity", "tone_style", "expertise", "example_responses"]),
    (_("Built on other roles"), ["parent", "component_ids"]),
    (_("Model, tools and flow"), ["provider", "tools", "preferred_flow_mode", "stages"]),
    (_("Advanced"), ["has_private_memory", "slug", "role_type"]),
]


def textarea(rows: int) -> forms.Textarea:
    return forms.Textarea(attrs={"rows": rows, "class": "vLargeTextField"})


class LinesField(SimpleArrayField):
    """A list typed one item to a line, since the items themselves hold commas."""

    widget = textarea(4)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        kwargs.update(delimiter="\n", help_text=_("One on each line."))
        super().__init__(*args, **kwargs)

    def to_python(self, value: Any) -> Any:
        return super().to_python([line for line in (value or "").splitlines() if line.strip()])


class TagsField(LinesField):
    def to_python(self, value: Any) -> Any:
        return super().to_python("\n".join(documents.split_tags(value or "")))


class YAMLField(forms.CharField):
    def prepare_value(self, value: Any) -> str:
        return value if isinstance(value, str) else documents.to_yaml(value) if value else ""

    def to_python(self, value: Any) -> Any:
        try:
            return documents.from_text(value or "")
        except RoleCallError as error:
            raise forms.ValidationError(str(error)) from error


class RoleForm(forms.ModelForm):
    """Validate and save in one transaction, so that the rules between roles stay true."""

    component_ids = forms.MultipleChoiceField(
        label=_("Combines"),
        required=False,
        widget=forms.CheckboxSelectMultiple,
        help_text=_("Their prompts are added to this one's."),
    )
    tools = forms.MultipleChoiceField(
        label=_("Tools"), required=False, choices=BuiltinTool, widget=forms.CheckboxSelectMultiple
    )
    stages = YAMLField(
        label=_("Stages"),
        required=False,
        widget=textarea(8),
        help_text=_("For the langgraph mode, in YAML. The structured interview is an example."),
    )

    class Meta:
        model = Role
        fields = [name for _title, names in SECTIONS for name in names]
        field_classes = {
            "expertise": TagsField,
            "capabilities": TagsField,
            "example_requests": LinesField,
            "example_responses": LinesField,
        }
        widgets = {
            "description": textarea(2),
            "system_prompt": textarea(8),
            "welcome_message": textarea(2),
        }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        role = self.instance
        bases = rules.usable_bases(role).exclude(pk=role.pk)
        fields: dict[str, Any] = self.fields
        fields["parent"].queryset = bases
        fields["parent"].label_from_instance = attrgetter("display_name")
        fields["component_ids"].choices = [(base.pk, base.display_name) for base in bases]
        fields["provider"].empty_label = _("Default")
        for name in ("tone", "verbosity", "preferred_flow_mode"):
            fields[name].choices = [("", _("Default")), *fields[name].choices[1:]]
        acting = resolved([role])[0].tools
        self.initial["tools"] = BuiltinTool.values if acting is None else acting

    def clean_tools(self) -> list[str] | None:
        """Left as they were shown, they go on being inherited."""
        return self.cleaned_data["tools"] if "tools" in self.changed_data else self.instance.tools

    def clean_component_ids(self) -> list[str]:
        chosen, before = self.cleaned_data["component_ids"], self.instance.component_ids
        return list(before) if set(chosen) == set(before) else chosen

    def clean(self) -> None:
        # Browsers send line breaks as CRLF, which would make every save a new version.
        for name, value in self.cleaned_data.items():
            if isinstance(value, str):
                self.cleaned_data[name] = value.replace("\r\n", "\n")
        if not self.errors:
            draft = copy(self.instance)
            for name, value in self.cleaned_data.items():
                setattr(draft, name, value)
            try:
                rules.check_role(draft)
            except RoleCallError as error:
                raise forms.ValidationError(str(error), code=error.error_type) from error

    def sections(self) -> list[tuple[Any, list[forms.BoundField]]]:
        return [(title, [self[name] for name in names]) for title, names in SECTIONS]
