"""YAML and JSON that people write and download, to plain data and back."""

import json
import re
from collections import Counter
from typing import Any

import yaml
from django.http import HttpResponse
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _

from core.errors import InvalidInputError
from core.text import storable

# Parsing YAML is far slower than JSON.
MAX_YAML_CHARACTERS = 1024 * 1024
MAX_YAML_VALUES = 100_000
MAX_YAML_DEPTH = 100
LOOKS_LIKE_JSON = re.compile(r'[\s\[]*+(?:\{\s*["}]|(?<=\[)$)')
MEDIA_TYPES = {"json": "application/json", "md": "text/markdown", "yaml": "application/yaml"}


class Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True

    def represent_str(self, data: str) -> yaml.ScalarNode:
        return self.represent_scalar("tag:yaml.org,2002:str", data, "|" if "\n" in data else None)


Dumper.add_representer(str, Dumper.represent_str)


class Loader(yaml.CSafeLoader):
    """Reads `no`, `1.10` and `2024-01-01` as the text they are."""

    yaml_implicit_resolvers = {
        first: [(tag, pattern) for tag, pattern in resolvers if tag.endswith(":null")]
        for first, resolvers in yaml.SafeLoader.yaml_implicit_resolvers.items()
    }

    def construct_mapping(self, node: Any, deep: bool = False) -> Any:
        # Two files pasted together would otherwise lose the first without a word.
        keys = Counter(str(key.value) for key, _value in node.value)
        for key, count in keys.most_common(1):
            if count > 1:
                raise yaml.YAMLError(_("the key “%s” appears twice") % key)
        return super().construct_mapping(node, deep)


def check_extent(text: str) -> None:
    """Before anything is built: libyaml has no limit on nesting, and would overrun the stack."""
    depth = values = 0
    for event in yaml.parse(text, Loader):
        # A few nested aliases can stand for gigabytes.
        if isinstance(event, yaml.AliasEvent):
            raise yaml.YAMLError(_("aliases (*name) are not supported"))
        values += isinstance(event, yaml.NodeEvent)
        depth += isinstance(event, yaml.CollectionStartEvent)
        depth -= isinstance(event, yaml.CollectionEndEvent)
        if values > MAX_YAML_VALUES:
            raise yaml.YAMLError(_("it has more than %s values") % f"{MAX_YAML_VALUES:,}")
        if depth > MAX_YAML_DEPTH:
            raise RecursionError


def split_tags(text: str) -> list[str]:
    return [tag.strip() for tag in re.split(r"[,，、\n]", text) if tag.strip()]


def to_yaml(data: Any) -> str:
    return yaml.dump(data, Dumper=Dumper, allow_unicode=True, sort_keys=False, width=100)


def to_json(data: Any) -> str:
    return json.dumps(data, ensure_ascii=False, indent=2) + "\n"


def from_text(text: str, unreadable: type[InvalidInputError] = InvalidInputError) -> Any:
    try:
        if LOOKS_LIKE_JSON.match(text):
            return json.loads(text)
        if len(text) > MAX_YAML_CHARACTERS:
            raise unreadable(_("This is too much YAML: the limit is 1 MB."))
        check_extent(text)
        documents = [each for each in yaml.load_all(text, Loader) if each is not None]
    except RecursionError:
        raise unreadable(_("The file is nested too deeply.")) from None
    # A tag on the wrong kind of value, as in `!!bool x`, raises one of Python's own.
    except (yaml.YAMLError, ValueError, LookupError, AttributeError, TypeError) as error:
        raise unreadable(_("This is not valid JSON or YAML: %s") % cause_of(error, text)) from None
    return documents[0] if len(documents) == 1 else documents


def cause_of(error: Exception, text: str) -> str:
    """libyaml quotes no line, and puts the end of the text on one that is not there."""
    cause = str(error)
    if isinstance(error, yaml.MarkedYAMLError) and error.problem_mark:
        lines = text.splitlines()[: error.problem_mark.line + 1] or [""]
        cause = f"{error.context or ''} {error.problem}, in line {len(lines)}: {lines[-1][:80]}"
    return storable(" ".join(cause.split()))


def download(name: str, file_format: str, content: str) -> HttpResponse:
    disposition = content_disposition_header(True, f"{name}.{file_format}")
    content_type = f"{MEDIA_TYPES[file_format]}; charset=utf-8"
    return HttpResponse(content, content_type, headers={"Content-Disposition": disposition})
