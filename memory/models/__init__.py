from memory.models.memories import MAX_MEMORY_LENGTH, Memory, Source
from memory.models.options import Options
from memory.models.passages import Passage, Store

__all__ = ["MAX_MEMORY_LENGTH", "Memory", "Options", "Passage", "Source", "Store"]
