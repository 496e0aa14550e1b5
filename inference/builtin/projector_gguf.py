"""Turns SmolVLM's image encoder into the "projector" file that llama.cpp reads beside a model."""

import math
from pathlib import Path
from typing import Any

import gguf
import numpy as np
from numpy.typing import NDArray

from inference.builtin.checkpoints import Config, add_weight, read_config, read_weights, writing

ARCHITECTURE = gguf.MODEL_ARCH.MMPROJ
# llama.cpp encodes even a picture of one tile twice: as the tile, and as an overview. Tiles of
# this size take half as long as the model's own 512 pixels, and lose little detail.
TILE_PIXELS = 384


def convert(source: Path, target: Path) -> None:
    config = read_config(source / "config.json")
    with writing(target, ARCHITECTURE) as writer:
        add_shape(writer, config)
        add_preprocessing(writer, read_config(source / "preprocessor_config.json"))
        add_weights(writer, source, config)


def add_shape(writer: gguf.GGUFWriter, config: Config) -> None:
    vision = config["vision_config"]
    writer.add_clip_has_vision_encoder(True)
    writer.add_clip_projector_type(gguf.VisionProjectorType.IDEFICS3)
    writer.add_vision_projection_dim(config["text_config"]["hidden_size"])
    writer.add_vision_projector_scale_factor(config["scale_factor"])
    writer.add_vision_image_size(TILE_PIXELS)
    writer.add_vision_patch_size(vision["patch_size"])
    writer.add_vision_block_count(vision["num_hidden_layers"])
    writer.add_vision_embedding_length(vision["hidden_size"])
    writer.add_vision_feed_forward_length(vision["intermediate_size"])
    writer.add_vision_head_count(vision["num_attention_heads"])
    writer.add_vision_attention_layernorm_eps(vision["layer_norm_eps"])
    writer.add_vision_use_gelu(True)


def add_preprocessing(writer: gguf.GGUFWriter, config: Config) -> None:
    # Pictures are scaled to this size before they are cut up, so each makes one tile.
    writer.add_vision_preproc_image_size(TILE_PIXELS)
    writer.add_vision_image_mean(config["image_mean"])
    writer.add_vision_image_std(config["image_std"])


def add_weights(writer: gguf.GGUFWriter, source: Path, config: Config) -> None:
    vision = config["vision_config"]
    names = gguf.get_tensor_name_map(ARCHITECTURE, vision["num_hidden_layers"])
    for key, values in read_weights(source):
        name = names.get_name(key, try_suffixes=[".weight", ".bias"])
        if name == "v.position_embd.weight":
            # It is added rather than multiplied, which llama.cpp cannot do once it is quantised.
            writer.add_tensor(name, thin_grid(values, TILE_PIXELS // vision["patch_size"]))
        elif name:
            add_weight(writer, name, values)


def thin_grid(positions: NDArray[Any], side: int) -> NDArray[Any]:
    """Give each patch of a coarser square grid the embedding that lies under its centre."""
    trained_side = math.isqrt(len(positions))
    nearest = ((np.arange(side) + 0.5) * trained_side / side).astype(int)
    return positions[(nearest[:, None] * trained_side + nearest).ravel()]
