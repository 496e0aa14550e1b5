"""Runs each of the manual's examples that calls the API."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from harness.client import eventually
from roundtable.models import Roundtable

ROOT = Path(__file__).parents[2]
ADDRESS = "http://127.0.0.1:8000"
BLOCK = re.compile(r"^```(sh|python)\n(.*?)^```", re.MULTILINE | re.DOTALL)
CALL = re.compile(rf"{re.escape(ADDRESS)}/(api|v1)|(^|\$\()api ", re.MULTILINE)
EXAMPLES = [
    pytest.param(language, code, id=page.stem)
    for page in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
    for language, code in BLOCK.findall(page.read_text())
    if CALL.search(code)
]
HELPER = re.search(r"^api\(\) \{$.*?^}$", (ROOT / "docs/api.md").read_text(), re.M | re.S)[0]


@pytest.fixture
def run(owner, user, tmp_path):
    # So that any refusal fails the example, even where it does not ask curl to.
    (tmp_path / ".curlrc").write_text("fail-with-body\n")
    environment = os.environ | {"TOKEN": owner.token, "CURL_HOME": str(tmp_path), "no_proxy": "*"}

    def run(language, code):
        command = {
            "sh": ["bash", "-euo", "pipefail", "-c", f"{HELPER}\n{code}"],
            "python": [sys.executable, "-c", code],
        }[language]
        command[-1] = command[-1].replace(ADDRESS, owner.url)
        return subprocess.run(
            command, cwd=tmp_path, env=environment, capture_output=True, text=True, timeout=60
        )

    yield run
    Roundtable.objects.filter(user=user).delete()
    eventually(lambda: not user.jobs.filter(state__in=["queued", "running"]).exists())


@pytest.mark.parametrize(("language", "code"), EXAMPLES)
def test_an_example_works(run, owner, language, code):
    result = run(language, code)

    assert result.returncode == 0, result.stdout + result.stderr
    assert '"failed"' not in result.stdout
    for job_id in re.findall(r'"job_id":"(\w+)"', result.stdout):
        assert owner.outcome({"job_id": job_id})["state"] == "done"


def test_each_main_area_has_an_example():
    areas = {"api", "guides", "memory", "openai", "roundtables", "talent"}

    assert areas <= {example.id for example in EXAMPLES}


def test_a_refusal_in_the_middle_fails_an_example(run):
    assert run("sh", "ID=$(api memories '{}' | jq -r .id)\napi conversations").returncode != 0
