from dataclasses import dataclass
from pathlib import Path

from django.conf import settings

VOCABULARY_FILE = "sentencepiece.bpe.model"
CONTEXT_TOKENS = 4096


@dataclass(frozen=True)
class BuiltinModel:
    repository: str
    source_files: tuple[str, ...]
    prepared_file: str
    # The image encoder of a model that reads pictures.
    projector_file: str = ""

    @property
    def name(self) -> str:
        return self.repository.partition("/")[2]

    @property
    def folder(self) -> Path:
        return settings.MODEL_CACHE_DIR / self.name

    @property
    def path(self) -> Path:
        return self.folder / self.prepared_file

    @property
    def projector_path(self) -> Path | None:
        return self.folder / self.projector_file if self.projector_file else None

    @property
    def is_prepared(self) -> bool:
        return all(path.exists() for path in (self.path, self.projector_path) if path)


EMBEDDER = BuiltinModel(
    "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
    ("config.json", VOCABULARY_FILE, "model.safetensors"),
    "three-views.onnx",
)
STANDARD_FILES = ("Qwen3VL-2B-Instruct-Q4_K_M.gguf", "mmproj-Qwen3VL-2B-Instruct-Q8_0.gguf")
STANDARD = BuiltinModel("Qwen/Qwen3-VL-2B-Instruct-GGUF", STANDARD_FILES, *STANDARD_FILES)
SMALL = BuiltinModel(
    "HuggingFaceTB/SmolLM2-135M-Instruct",
    ("config.json", "tokenizer_config.json", "tokenizer.json", "model.safetensors"),
    "q8_0.gguf",
)
SMALL_VISION = BuiltinModel(
    "HuggingFaceTB/SmolVLM-256M-Instruct",
    ("preprocessor_config.json", *SMALL.source_files),
    "q8_0.gguf",
    "projector.gguf",
)
