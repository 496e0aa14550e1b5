"""Waking for every token costs more than reading it, so a busy process reads several at once."""

import asyncio
from collections.abc import AsyncGenerator, AsyncIterator

from inference.chunks import ChunkReader

PAUSE, STREAMS_PER_PAUSE = 0.05, 10
LONGEST_PAUSE = 0.5

readers: set[ChunkReader] = set()


async def unhurried(body: AsyncIterator[bytes], reader: ChunkReader) -> AsyncGenerator[bytes]:
    """The first words are never kept waiting."""
    readers.add(reader)
    try:
        async for received in body:
            yield received
            pause = min(len(readers) // STREAMS_PER_PAUSE * PAUSE, LONGEST_PAUSE)
            if pause and reader.written_bytes and not reader.finish_reason:
                await asyncio.sleep(pause)
    finally:
        readers.remove(reader)
