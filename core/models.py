from django.contrib.auth.models import AbstractUser
from django.db import models
from django.db.models.functions import Lower
from django.utils.translation import gettext_lazy as _


class User(AbstractUser):
    class Meta:
        verbose_name = _("user")
        verbose_name_plural = _("users")
        constraints = [
            # Signing in ignores case.
            models.UniqueConstraint(
                Lower("username"),
                name="user_name_is_unique",
                violation_error_message=_("A user with that username already exists."),
            )
        ]
