"""llama.cpp's OpenAI-compatible server, on loopback behind a random key."""

import os
from typing import Any

import xllamacpp

from inference.builtin.catalog import CONTEXT_TOKENS, STANDARD, BuiltinModel

PARALLEL_REPLIES = 2
MAX_REPLY_TOKENS = 1024
ERRORS_ONLY = 1


def start(model: BuiltinModel, key: str) -> Any:
    params = xllamacpp.CommonParams()
    params.model.path = str(model.path)
    if model.projector_path:
        params.mmproj.path = str(model.projector_path)
    params.hostnames = ["127.0.0.1"]
    params.api_keys = [key]
    params.ui = params.endpoint_slots = params.fit_params = False
    params.verbosity = ERRORS_ONLY
    params.n_parallel = PARALLEL_REPLIES
    params.n_ctx = CONTEXT_TOKENS * PARALLEL_REPLIES
    params.n_predict = MAX_REPLY_TOKENS
    params.cache_ram_mib = 256
    # Threads wait for each other at every step, so sharing a busy core slows them severalfold.
    threads = max(1, (os.cpu_count() or 1) // 2)
    params.cpuparams.n_threads = params.cpuparams_batch.n_threads = min(threads, 8)
    # The small models wander at any temperature, and loop without a penalty.
    params.sampling.temp = 0.7 if model is STANDARD else 0
    params.sampling.dry_multiplier = 0.8
    params.sampling.dry_allowed_length = 8
    return xllamacpp.Server(params)
