from memory.models.memories import MAX_MEMORY_LENGTH, Memory, Source
from memory.models.options import Options
from memory.models.passages import Passage, Store
from memory.models.promptx import Delivery, PromptXLink, Retraction

__all__ = [
    "MAX_MEMORY_LENGTH",
    "Delivery",
    "Memory",
    "Options",
    "Passage",
    "PromptXLink",
    "Retraction",
    "Source",
    "Store",
]
