"""The URL table, as requests that can be made."""

import re
from dataclasses import dataclass
from functools import cache
from urllib.parse import quote

from django.urls import URLResolver, get_resolver
from drf_spectacular.generators import SchemaGenerator

from harness.client import Client

METHODS = ("GET", "PUT", "PATCH", "POST", "DELETE")
PARAMETER = re.compile(r"<(?:\w+:)?(\w+)>|\{(\w+)\}")
# Routes that are regular expressions, and parameters that name nothing of a user's.
EXAMPLES = {
    "^v1(?:/|$)": "v1/embeddings",
    "admin/(?P<url>.*)$": "admin/nowhere/",
    "admin/r/<path:content_type_id>/<path:object_id>/": "admin/r/1/1/",
    "join/<slug:key>": "join/expired",
    "setup/<token>": "setup/expired",
    "v1/models/<path:model>": "v1/models/auto",
    "welcome/<uidb64>/<token>": "welcome/MQ/expired",
}


@dataclass(frozen=True)
class Route:
    method: str
    pattern: str

    def __str__(self):
        return f"{self.method} /{self.pattern}"

    @property
    def is_admin(self):
        return self.pattern.startswith("admin/")

    @property
    def template(self):
        if "app_label" in self.pattern:
            return "/admin/memory/"
        return "/" + re.sub(r"<\w+:extension>", "csv", EXAMPLES.get(self.pattern, self.pattern))

    @property
    def has_ids(self):
        return bool(PARAMETER.search(self.template))

    def path(self, ids):
        """Fails on a parameter that `Person.fill` has no id for."""

        def real(found):
            before = self.template[: found.start() - 1]
            name = before if before in ids else before.rpartition("/")[2]
            # Most of what the admin keeps belongs to no user.
            return quote(str(ids.get(name, 1) if self.is_admin else ids[name]))

        return PARAMETER.sub(real, self.template)


def views_in(patterns, prefix=""):
    for each in patterns:
        if isinstance(each, URLResolver):
            yield from views_in(each.url_patterns, f"{prefix}{each.pattern}")
        else:
            yield f"{prefix}{each.pattern}", each.callback


def methods_of(view):
    """A function takes every method that is not a GET as it takes a POST."""
    if kind := getattr(view, "view_class", None):
        return [method for method in METHODS if hasattr(kind, method.lower())]
    return ["GET", "POST"]


def every_route():
    """Reading comes first and deleting last, parts before the whole."""
    views = views_in(get_resolver().url_patterns)
    routes = [Route(method, pattern) for pattern, view in views for method in methods_of(view)]
    return sorted(routes, key=lambda each: (METHODS.index(each.method), -each.pattern.count("/")))


@cache
def schema():
    return SchemaGenerator().get_schema(public=True)


def operations():
    """Each route of the API, the names in its query, and the shape of its JSON."""
    for path, methods in schema()["paths"].items():
        for method, operation in methods.items():
            query = [
                each["name"] for each in operation.get("parameters", []) if each["in"] == "query"
            ]
            body = operation.get("requestBody", {}).get("content", {}).get("application/json")
            name = body and body["schema"]["$ref"].rpartition("/")[2]
            shape = schema()["components"]["schemas"].get(name, {})
            yield Route(method.upper(), path[1:].replace("{extension}", "csv")), query, shape


class Visitor(Client):
    """Keeps no cookie and follows no redirect, and hangs up on a stream that would never end."""

    def visit(self, method, path, headers, **options):
        self.session.cookies.clear()
        options |= {"headers": headers, "allow_redirects": False, "stream": True}
        with self.request(method, self.url + path, **options) as response:
            is_endless = "event-stream" in response.headers.get("Content-Type", "")
            response.shown = "" if is_endless else response.content.decode(errors="replace")
        return response
