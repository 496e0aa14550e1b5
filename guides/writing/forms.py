import json
from typing import Any

from django import forms
from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.utils.translation import gettext_lazy as _

from core.errors import InvalidInputError
from core.imports import json_in
from guides.models import Guide
from guides.steps import MAX_STEPS
from guides.writing.validation import clean_steps

LIST_LABELS = {
    "tools": _("Tools"),
    "safety_notes": _("Safety notes"),
    "visual_cues": _("What a camera would see"),
    "completion_indicators": _("Signs that it is done"),
}


class StepsEditor(forms.Widget):
    """Sends all the steps as one JSON value: Django refuses a form of over 1,000 fields."""

    use_fieldset = True

    class Media:
        css = {"all": ["css/guides.css"]}
        js = [forms.Script("js/guide-editor.js", type="module")]

    def render(self, name: str, value: Any, attrs: Any = None, renderer: Any = None) -> SafeString:
        steps = value if isinstance(value, str) else json.dumps(value or [])
        context = {"name": name, "steps": steps, "lists": LIST_LABELS, "limit": MAX_STEPS}
        return render_to_string("guides/editor.html", context)

    def id_for_label(self, id_: str) -> str:
        return ""


class StepsField(forms.Field):
    widget = StepsEditor

    def to_python(self, value: str | None) -> list[dict[str, Any]]:
        try:
            return clean_steps(json_in(value or "[]"))
        except InvalidInputError as error:
            raise forms.ValidationError(str(error)) from error


class GuideForm(forms.ModelForm):
    steps = StepsField(label=_("Steps"))

    class Meta:
        model = Guide
        fields = ["name", "description", "steps"]
        widgets = {"description": forms.Textarea({"rows": 2, "class": "vLargeTextField"})}


class ImportForm(forms.Form):
    file = forms.FileField(label=_("YAML, JSON or text file"), required=False)
    text = forms.CharField(
        label=_("Or paste a list"), required=False, strip=False, widget=forms.Textarea
    )

    def clean(self) -> None:
        if bool(self.cleaned_data.get("file")) == bool(self.cleaned_data.get("text")):
            raise forms.ValidationError(_("Give either a file or a text."))
