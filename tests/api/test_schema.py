"""Schemathesis calls every operation in the schema. `FUZZ_EXAMPLES=50` makes it a deep run."""

import os

import hypothesis
import pytest
import schemathesis
from hypothesis import strategies
from schemathesis import GenerationMode
from schemathesis.specs.openapi import checks

from core.models import Invitation
from harness.client import Client
from roles.actions import delete_role, save_role
from roles.models import Role
from roundtable.models import Roundtable
from tests.api.world import World
from tests.conftest import make_user

IS_DEEP = "FUZZ_EXAMPLES" in os.environ
EXAMPLES = int(os.environ.get("FUZZ_EXAMPLES", "1"))
CHECKS = [
    schemathesis.checks.not_a_server_error,
    checks.status_code_conformance,
    checks.content_type_conformance,
    checks.response_headers_conformance,
    checks.response_schema_conformance,
]
AWKWARD = ["a\0", "\ud800", *([["\0"], {"\0": "\ud800"}, 10**30, None] if IS_DEEP else [])]
METHODS = ["get", "put", "patch", "post", "delete"]
# They leave nothing for their neighbours to work on.
SPOILERS = ("/edit", "/confirm", "/stop", "/pools/{id}")
FOR_ADMINS = r"invitations|^/api/catalogue|/statistics|/usage/all"


@pytest.fixture(scope="module")
def document(server_url):
    return Client(server_url).call("GET", "schema", headers={"Accept": "application/json"})


@pytest.fixture
def shared_role():
    """Whatever is added for everyone is taken away again."""
    before = list(Role.objects.filter(assistant=None).values_list("pk", flat=True))
    yield save_role(Role(name="Shared poet", system_prompt="Rhyme."))
    Roundtable.objects.all().delete()
    Invitation.objects.all().delete()
    for role in Role.objects.filter(assistant=None).exclude(pk__in=before):
        delete_role(role)


def in_order(schema):
    """Reading comes first and deleting last, parts before the whole."""
    operations = [result.ok() for result in schema.get_all_operations()]
    return sorted(
        operations,
        key=lambda each: (
            METHODS.index(each.method),
            each.path.endswith(SPOILERS),
            -each.path.count("/"),
        ),
    )


def hang_up(response, **options):
    """A stream that only follows events never ends."""
    if response.request.method == "GET" and "event-stream" in response.headers["Content-Type"]:
        response.close()
        response._content = b""


def exercise(operation, world, mode, examples):
    """The statuses that it answered with."""
    statuses = set()
    real = world.values(operation.path)

    @hypothesis.settings(
        max_examples=examples,
        phases=[hypothesis.Phase.generate],
        suppress_health_check=list(hypothesis.HealthCheck),
    )
    @hypothesis.given(operation.as_strategy(generation_mode=mode), strategies.integers(0, 4))
    def call(case, die):
        if die < 4:
            case.path_parameters |= world.path_parameters(operation.path)
        if die < 3:
            for fields in (case.query, case.body):
                if isinstance(fields, dict):
                    fields.update({name: real[name] for name in real.keys() & fields.keys()})
        response = case.call(
            world.client.url, world.client.session, timeout=60, hooks={"response": hang_up}
        )
        statuses.add(response.status_code)
        case.validate_response(response, CHECKS)
        assert b"INTERNAL_ERROR" not in response.content

    call()
    return statuses


def awkward_bodies(document, operation, world):
    """Valid JSON bodies, but for one field that holds what a generator does not think of."""
    content = operation.definition.raw.get("requestBody", {}).get("content", {})
    if "application/json" not in content:
        return []
    name = content["application/json"]["schema"]["$ref"].rpartition("/")[2]
    shape = document["components"]["schemas"][name]
    real = world.values(operation.path)
    valid = {field: real.get(field) or "Java" for field in shape.get("required", [])}
    return [valid | {field: value} for field in shape["properties"] for value in AWKWARD]


@pytest.mark.parametrize("is_admin", [False, True], ids=["user", "admin"])
def test_every_operation_answers_as_the_schema_says(
    server_url, model, document, shared_role, subtests, is_admin
):
    world = World(server_url, make_user(admin=is_admin), shared_role)
    schema = schemathesis.openapi.from_dict(document)
    if is_admin and not IS_DEEP:
        schema = schema.include(path_regex=FOR_ADMINS)

    for operation in in_order(schema):
        with subtests.test(operation.label):
            statuses = exercise(operation, world, GenerationMode.POSITIVE, EXAMPLES)
            for body in awkward_bodies(document, operation, world):
                path = operation.path.format_map(world.path_parameters(operation.path))
                response = world.client.request(operation.method, server_url + path, body)
                assert response.status_code < 500, ascii(body)
            if IS_DEEP and (operation.body or operation.query):
                exercise(operation, world, GenerationMode.NEGATIVE, EXAMPLES)
            if operation.method == "get":
                assert statuses & {200, 403}, "The world has nothing for it to show."


def test_every_operation_is_described(document):
    for path, operations in document["paths"].items():
        for method, operation in operations.items():
            assert operation.get("summary"), (method, path)
            assert {code[0] for code in operation["responses"]} == {"2", "4", "5"}, (method, path)
