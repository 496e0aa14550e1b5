"""Turns SmolLM2, alone or inside SmolVLM, into the GGUF file that llama.cpp reads."""

from pathlib import Path
from typing import Any

import gguf
from numpy.typing import NDArray

from inference.builtin.checkpoints import Config, add_weight, read_config, read_weights, writing

ARCHITECTURE = gguf.MODEL_ARCH.LLAMA


def convert(source: Path, target: Path) -> None:
    config = read_config(source / "config.json")
    config = config.get("text_config", config)
    with writing(target, ARCHITECTURE) as writer:
        add_shape(writer, config)
        add_vocabulary(writer, source)
        add_weights(writer, source, config)


def add_shape(writer: gguf.GGUFWriter, config: Config) -> None:
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config["rope_theta"])


def add_vocabulary(writer: gguf.GGUFWriter, source: Path) -> None:
    tokenizer = read_config(source / "tokenizer.json")
    control = {token["content"]: token["id"] for token in tokenizer["added_tokens"]}
    ids = tokenizer["model"]["vocab"] | control
    tokens = sorted(ids, key=ids.get)
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    writer.add_token_types(
        [gguf.TokenType.CONTROL if token in control else gguf.TokenType.NORMAL for token in tokens]
    )
    gguf.SpecialVocab(source, load_merges=True).add_to_gguf(writer, quiet=True)


def add_weights(writer: gguf.GGUFWriter, source: Path, config: Config) -> None:
    names = gguf.get_tensor_name_map(ARCHITECTURE, config["num_hidden_layers"])
    rotary_heads = {
        "q_proj": config["num_attention_heads"],
        "k_proj": config["num_key_value_heads"],
    }
    for key, values in read_weights(source):
        # An image encoder's weights have no name here.
        if name := names.get_name(key.replace(".text_model", ""), try_suffixes=[".weight"]):
            heads = rotary_heads.get(key.split(".")[-2])
            add_weight(writer, name, interleave_halves(values, heads) if heads else values)


def interleave_halves(matrix: NDArray[Any], heads: int) -> NDArray[Any]:
    """Transformers rotates each head's two halves; llama.cpp rotates neighbouring rows."""
    return matrix.reshape(heads, 2, -1, matrix.shape[1]).swapaxes(1, 2).reshape(matrix.shape)
