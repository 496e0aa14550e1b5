"""The parts of a long document that a message is about."""

from itertools import chain, pairwise

import numpy as np

from conversations.models import Attachment
from core.db import rows_of
from inference.embeddings import MODEL_NAME
from inference.prompts import BYTES_PER_TOKEN, estimate_tokens
from memory.passages import PASSAGE_BYTES
from memory.recall.loading import VECTOR, index_from
from memory.recall.query import Query
from memory.recall.scoring import RELEVANT, Matches

# In the columns that `index_from` reads.
CLIPPINGS = f"""
    SELECT id, attachment_id, '', '', 0, position, 0, terms, {VECTOR}
    FROM conversations_clipping WHERE attachment_id = %s ORDER BY position
"""
# Of the passages. The rest are spread over the document, for "summarise this".
MATCHES_SHARE = 0.75
GAP = "\n[…]\n"


def excerpts_of(document: Attachment, query: Query, allowance: int) -> str:
    index = index_from(rows_of(CLIPPINGS, MODEL_NAME, document.pk))
    count = max(1, allowance * BYTES_PER_TOKEN // PASSAGE_BYTES)
    relevance = Matches(index, query).relevance
    ranked = [row for row in np.argsort(-relevance)[:count].tolist() if relevance[row] > 0]
    # What answers a question often runs on into the next passage.
    best = [row + step for row in ranked[:2] if relevance[row] >= RELEVANT for step in (0, 1)]
    matches = list(dict.fromkeys([*best, *ranked]))[: max(1, int(count * MATCHES_SHARE))]
    spread = np.linspace(0, len(index) - 1, max(1, count - len(matches))).astype(int).tolist()
    positions = [row + 1 for row in dict.fromkeys(chain(matches, spread))]
    contents = dict(
        document.clippings.filter(position__in=positions).values_list("position", "content")
    )
    kept = []
    for position in filter(contents.get, positions):
        if (allowance := allowance - estimate_tokens(contents[position])) >= 0:
            kept.append(position)
    pairs = pairwise([0, *sorted(kept)])
    return "".join(GAP * (after > before + 1) + contents[after] for before, after in pairs)
