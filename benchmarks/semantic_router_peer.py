"""Routes a role set with semantic-router, around our embedder. Runs in the peer's environment.

Reads the set as JSON on standard input, and prints its accuracy and its median time.
"""

import json
import statistics
import sys
import time
from typing import Any

from semantic_router import Route
from semantic_router.encoders import DenseEncoder
from semantic_router.routers import IndexedRouter

from inference.embeddings import embed


class OurEncoder(DenseEncoder):
    name: str = "rolecall"

    def __call__(self, docs: list[Any]) -> list[list[float]]:
        return [embed(text).tolist() for text in docs]


def main() -> None:
    role_set = json.load(sys.stdin)
    routes = [
        Route(
            name=role["name"],
            utterances=[
                *(label.replace("_", " ") for label in (role["name"], *role["capabilities"])),
                *role["example_requests"],
            ],
        )
        for role in role_set["roles"]
    ]
    router = IndexedRouter(encoder=OurEncoder(), routes=routes)
    hits, milliseconds = [], []
    for text, name in role_set["tests"]:
        began = time.perf_counter()
        hits.append(router(text).name == name)
        milliseconds.append((time.perf_counter() - began) * 1000)
    print(100 * statistics.mean(hits), statistics.median(milliseconds))


main()
