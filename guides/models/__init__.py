from guides.models.guides import Guide
from guides.models.sessions import Session

__all__ = ["Guide", "Session"]
