from talent.models.pools import MAX_CANDIDATES, Candidate, Excerpt, Pool, Shortlist
from talent.models.sessions import Exchange, Session

__all__ = ["MAX_CANDIDATES", "Candidate", "Excerpt", "Exchange", "Pool", "Session", "Shortlist"]
