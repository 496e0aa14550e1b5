from tests.guides.conftest import grinding, task

__all__ = ["grinding", "task"]
