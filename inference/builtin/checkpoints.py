"""What the converters share: reading a published checkpoint, and writing a GGUF file."""

import json
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

import gguf
import ml_dtypes
import numpy as np
from numpy.typing import NDArray
from safetensors import deserialize

QUANTIZATION = gguf.GGMLQuantizationType.Q8_0
Config = dict[str, Any]


def read_config(path: Path) -> Config:
    return json.loads(path.read_bytes())


def read_weights(source: Path) -> Iterator[tuple[str, NDArray[Any]]]:
    for key, tensor in deserialize((source / "model.safetensors").read_bytes()):
        values = np.frombuffer(tensor["data"], ml_dtypes.bfloat16).reshape(tensor["shape"])
        yield key, values.astype(np.float32)


@contextmanager
def writing(target: Path, architecture: gguf.MODEL_ARCH) -> Iterator[gguf.GGUFWriter]:
    with closing(gguf.GGUFWriter(target, gguf.MODEL_ARCH_NAMES[architecture])) as writer:
        yield writer
        writer.write_header_to_file()
        writer.write_kv_data_to_file()
        writer.write_tensors_to_file()


def add_weight(writer: gguf.GGUFWriter, name: str, values: NDArray[Any]) -> None:
    """Matrices are quantised; vectors and convolutions are small, and stay exact."""
    if values.ndim == 2:
        writer.add_tensor(name, gguf.quantize(values, QUANTIZATION), raw_dtype=QUANTIZATION)
    else:
        writer.add_tensor(name, values)
