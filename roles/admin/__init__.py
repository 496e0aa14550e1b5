from roles.admin import roles, versions

__all__ = ["roles", "versions"]
