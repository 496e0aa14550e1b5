"""Stores and searches LoCoMo with mem0, around our embedder. Runs in the peer's environment.

Takes the data file and a folder, and prints its figures as JSON.
"""

import json
import os
import statistics
import sys
import time
from pathlib import Path
from typing import Any

from benchmarks import locomo
from inference.embeddings import DIMENSIONS, embed


class OurEmbedder:
    def embed(self, text: str, *arguments: Any) -> list[float]:
        return embed(text).tolist()

    def embed_batch(self, texts: list[str], *arguments: Any) -> list[list[float]]:
        return list(map(self.embed, texts))


def open_store(folder: Path) -> Any:
    os.environ.update(MEM0_TELEMETRY="False", MEM0_DIR=str(folder))
    from fastembed import SparseTextEmbedding
    from mem0 import Memory  # It reads those when it is imported.

    # Nothing listens there, and with `infer=False` nothing is sent.
    unused = {
        "provider": "openai",
        "config": {"api_key": "-", "openai_base_url": "http://127.0.0.1:9"},
    }
    qdrant = {"path": str(folder / "qdrant"), "on_disk": True, "embedding_model_dims": DIMENSIONS}
    vector_store = {"provider": "qdrant", "config": qdrant}
    store = Memory.from_config({"llm": unused, "embedder": unused, "vector_store": vector_store})
    store.embedding_model = OurEmbedder()
    # Its stop words are bundled, so with a folder named it has nothing to download.
    bm25 = SparseTextEmbedding("Qdrant/bm25", specific_model_path=str(folder))
    store.vector_store._bm25_encoder = bm25
    return store


def is_hybrid(store: Any) -> bool:
    from mem0.utils.spacy_models import get_nlp_lemma

    return bool(get_nlp_lemma() and store.vector_store._get_bm25_encoder())


def main() -> None:
    adding, searching, shares = [], [], []
    for number, sample in enumerate(locomo.load(Path(sys.argv[1]))):
        store = open_store(Path(sys.argv[2]) / str(number))
        if not is_hybrid(store):
            sys.exit("mem0's hybrid search needs spaCy's en_core_web_sm, and fastembed.")
        for place, message in enumerate(sample.messages):
            text = f"{message['name']}: {message['content']}"
            began = time.perf_counter()
            store.add(text, user_id="user", infer=False, metadata={"place": place})
            adding.append(time.perf_counter() - began)
        for question, evidence in sample.questions:
            began = time.perf_counter()
            found = store.search(question, top_k=locomo.LIMIT, filters={"user_id": "user"})
            searching.append(time.perf_counter() - began)
            places = {result["metadata"]["place"] for result in found["results"]}
            shares.append(len(evidence & places) / len(evidence))
    figures = {
        "recall": 100 * statistics.mean(shares),
        "search_ms": 1000 * statistics.median(searching),
        "per_second": 1 / statistics.mean(adding),
    }
    print(json.dumps(figures))


main()
