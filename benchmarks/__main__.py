import random
import sys
from argparse import ArgumentParser
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.report import show

BENCHMARKS = [
    "starting",
    "first_token",
    "role_choice",
    "learning",
    "reminders",
    "recall",
    "recall_at_scale",
    "talent_search",
    "guided_tasks",
    "guide_questions",
    "vision",
    "roundtable",
    "long_chat",
    "chat_search",
    "interfaces",
    "streaming",
    "faults",
    "slow_readers",
    "side_by_side",
    "crowded",
]


def main() -> None:
    parser = ArgumentParser(prog="make bench", description="Run on an otherwise idle machine.")
    parser.add_argument("--only", nargs="+", choices=BENCHMARKS, default=BENCHMARKS)
    parser.add_argument("--clinc", type=Path, help="a folder with CLINC150's two JSON files")
    parser.add_argument("--peer-python", help="the Python of an environment with semantic-router")
    parser.add_argument("--locomo", type=Path, help="LoCoMo's JSON file")
    parser.add_argument("--mem0-python", help="the Python of an environment with mem0")
    parser.add_argument("--cookdial", type=Path, help="a folder with CookDial's dialog and recipe")
    parser.add_argument("--photo", type=Path, help="a photograph for the built-in vision model")
    parser.add_argument("--open-webui", type=Path, help="the open-webui program")
    parser.add_argument("--kills", type=int, default=10, help="of each process, in the fault run")
    options = parser.parse_args()
    missed = False
    for name in options.only:
        random.seed(0)
        benchmark = import_module(f"benchmarks.{name}")
        with TemporaryDirectory(prefix="rolecall-bench-") as folder:
            figures = list(benchmark.run(Path(folder), options))
        show(str(benchmark.__doc__).partition("\n")[0], figures)
        missed |= any(figure.is_missed for figure in figures)
    sys.exit(missed)


main()
