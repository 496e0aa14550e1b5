import subprocess
import sys


def test_a_command_does_not_load_the_model_client():
    """It would add half a second to every command, and to each process of a start."""
    code = "import django, sys; django.setup(); print(*sys.modules)"

    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()

    assert "talent.admin" in loaded
    assert "openai" not in loaded
