"""Turns a BERT sentence encoder's safetensors into an int8 ONNX graph, without PyTorch.

The graph takes one unpadded sentence, so a text's vector never depends on its batch.
"""

import json
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper
from safetensors.numpy import load_file

# The last layer gives the sentence's vector. An earlier one has kept more of its wording, and
# the first knows only its words, which in Chinese the later ones blur.
VIEWS = (-1, -3, 0)
RUNTIME_DOMAIN = "com.microsoft"
# Seven bits: without VNNI, x86 sums pairs of products in 16 bits, which eight would overflow.
MATRIX_RANGE = 63
TABLE_RANGE = 127


def convert(source: Path, target: Path) -> None:
    config = json.loads((source / "config.json").read_bytes())
    graph = EncoderGraph(load_file(source / "model.safetensors"), config)
    # Weights in a file of their own are memory-mapped, so processes share one copy.
    onnx.save(graph.build(), target, save_as_external_data=True, location="weights.bin")


def quantize(values: NDArray[Any], axis: int, limit: int) -> tuple[NDArray[Any], NDArray[Any]]:
    scale = np.maximum(np.abs(values).max(axis=axis, keepdims=True), 1e-8) / limit
    return np.rint(values / scale).astype(np.int8), scale.astype(np.float32)


class EncoderGraph:
    def __init__(self, weights: dict[str, NDArray[Any]], config: dict[str, Any]) -> None:
        self.weights = weights
        self.config = config
        self.nodes: list[onnx.NodeProto] = []
        self.constants: list[TensorProto] = []

    def build(self) -> onnx.ModelProto:
        layers = [self.embed()]
        for layer in range(self.config["num_hidden_layers"]):
            layers.append(self.transform(layers[-1], f"encoder.layer.{layer}"))
        means = [self.node("ReduceMean", layers[view], axes=[1], keepdims=0) for view in VIEWS]
        vector = self.node("LpNormalization", self.node("Concat", *means, axis=0))
        graph = helper.make_graph(
            self.nodes,
            "sentence-encoder",
            [
                helper.make_tensor_value_info(name, TensorProto.INT64, [1, "tokens"])
                for name in ("ids", "positions")
            ],
            [helper.make_tensor_value_info(vector, TensorProto.FLOAT, [len(VIEWS), None])],
            self.constants,
        )
        opsets = [helper.make_opsetid("", 17), helper.make_opsetid(RUNTIME_DOMAIN, 1)]
        return helper.make_model(graph, opset_imports=opsets, ir_version=8)

    def embed(self) -> str:
        words, positions, types = (
            self.weights[f"embeddings.{table}_embeddings.weight"]
            for table in ("word", "position", "token_type")
        )
        table, scale = quantize(words, axis=1, limit=TABLE_RANGE)
        rows = self.node("Gather", self.constant(table), "ids")
        return self.add_and_normalize(
            self.node(
                "Mul",
                self.node("Cast", rows, to=TensorProto.FLOAT),
                self.node("Gather", self.constant(scale), "ids"),
            ),
            self.node("Gather", self.constant(positions + types[0]), "positions"),
            "embeddings",
        )

    def transform(self, hidden: str, layer: str) -> str:
        context = self.node(
            "MultiHeadAttention",
            *(
                self.dense(hidden, f"{layer}.attention.self.{part}")
                for part in ("query", "key", "value")
            ),
            domain=RUNTIME_DOMAIN,
            num_heads=self.config["num_attention_heads"],
        )
        attended = self.add_and_normalize(
            self.dense(context, f"{layer}.attention.output.dense"),
            hidden,
            f"{layer}.attention.output",
        )
        widened = self.node(
            "Gelu", self.dense(attended, f"{layer}.intermediate.dense"), domain=RUNTIME_DOMAIN
        )
        return self.add_and_normalize(
            self.dense(widened, f"{layer}.output.dense"), attended, f"{layer}.output"
        )

    def dense(self, source: str, name: str) -> str:
        matrix, scale = quantize(self.weights[f"{name}.weight"].T, axis=0, limit=MATRIX_RANGE)
        return self.node(
            "DynamicQuantizeMatMul",
            source,
            self.constant(matrix),
            self.constant(scale[0]),
            "",
            self.constant(self.weights[f"{name}.bias"]),
            domain=RUNTIME_DOMAIN,
        )

    def add_and_normalize(self, left: str, right: str, name: str) -> str:
        return self.node(
            "LayerNormalization",
            self.node("Add", left, right),
            self.constant(self.weights[f"{name}.LayerNorm.weight"]),
            self.constant(self.weights[f"{name}.LayerNorm.bias"]),
            epsilon=self.config["layer_norm_eps"],
        )

    def constant(self, values: NDArray[Any]) -> str:
        name = f"constant{len(self.constants)}"
        self.constants.append(numpy_helper.from_array(values, name))
        return name

    def node(self, operator: str, *inputs: str, **attributes: Any) -> str:
        output = f"value{len(self.nodes)}"
        self.nodes.append(helper.make_node(operator, inputs, [output], **attributes))
        return output
