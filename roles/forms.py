from copy import copy
from typing import Any

from django import forms
from django.contrib.postgres.forms import SimpleArrayField
from django.forms.models import construct_instance
from django.utils.translation import gettext_lazy as _

from core.errors import RoleCallError
from roles import actions
from roles.models import Role

LIST_FIELDS = ("expertise", "capabilities", "example_requests", "example_responses")


class LinesField(SimpleArrayField):
    """A list typed one item to a line, since the items themselves hold commas."""

    widget = forms.Textarea(attrs={"rows": 3, "class": "vLargeTextField"})

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        kwargs.update(delimiter="\n", help_text=_("One on each line."))
        super().__init__(*args, **kwargs)

    def to_python(self, value: Any) -> Any:
        return super().to_python([line for line in (value or "").splitlines() if line.strip()])


class RoleForm(forms.ModelForm):
    class Meta:
        model = Role
        fields = [
            *("assistant", "name", "slug", "role_type", "description", "system_prompt"),
            *("welcome_message", "tone", "verbosity", "tone_style", *LIST_FIELDS),
            *("preferred_flow_mode", "is_active"),
        ]
        field_classes = dict.fromkeys(LIST_FIELDS, LinesField)
        widgets = {
            "description": forms.Textarea(attrs={"rows": 2, "class": "vLargeTextField"}),
            "welcome_message": forms.Textarea(attrs={"rows": 2, "class": "vLargeTextField"}),
        }

    def clean(self) -> None:
        """Call within the transaction that saves, so that the assistant stays locked."""
        if not self.errors:
            draft = copy(self.instance)
            try:
                actions.check_role(construct_instance(self, draft))
            except RoleCallError as error:
                raise forms.ValidationError(str(error), code=error.error_type) from error
