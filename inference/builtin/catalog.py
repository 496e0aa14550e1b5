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
    def is_prepared(self) -> bool:
        return self.path.exists()


EMBEDDER = BuiltinModel(
    "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
    ("config.json", VOCABULARY_FILE, "model.safetensors"),
    "three-views.onnx",
)
STANDARD = BuiltinModel(
    "Qwen/Qwen3-VL-2B-Instruct-GGUF",
    ("Qwen3VL-2B-Instruct-Q4_K_M.gguf",),
    "Qwen3VL-2B-Instruct-Q4_K_M.gguf",
)
SMALL = BuiltinModel(
    "HuggingFaceTB/SmolLM2-135M-Instruct",
    ("config.json", "tokenizer_config.json", "tokenizer.json", "model.safetensors"),
    "q8_0.gguf",
)
