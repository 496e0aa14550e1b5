import json
import subprocess
import sys

from harness.instance import clean_environment

CPU_SECONDS = 2
# Markup is shown as well as it can be. The small files show that the others are well formed.
READ = {
    *("nested quotes", "nested lists", "nested links", "nested LaTeX", "LaTeX macros"),
    *("small XLSX", "small PDF"),
}


def test_what_unfolds_without_end_is_refused_quickly_and_in_little_memory(tmp_path):
    environment = clean_environment() | {
        "DJANGO_SETTINGS_MODULE": "project.settings",
        "ROLECALL_DATA_DIR": str(tmp_path),
    }
    command = [sys.executable, "-m", "tests.isolation.bombs"]

    run = subprocess.run(command, env=environment, capture_output=True, text=True)

    assert run.returncode == 0, run.stdout + run.stderr
    results = [json.loads(line) for line in run.stdout.splitlines()]
    unrefused = {name: outcome for name, outcome, _seconds in results if outcome != "refused"}
    assert unrefused == dict.fromkeys(READ, "read")
    assert [name for name, _outcome, seconds in results if seconds > CPU_SECONDS] == []
