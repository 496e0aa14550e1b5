from django.contrib.auth.password_validation import validate_password
from django.db import IntegrityError, connection, transaction
from django.utils.translation import gettext as _

from core.accounts.errors import TokenNotFoundError
from core.accounts.links import needs_first_admin
from core.errors import InvalidInputError
from core.models import Token, User


@transaction.atomic
def create_user(name: str, *, admin: bool = False) -> User:
    """The account has no password until its owner chooses one."""
    user = User(username=name, is_staff=admin, is_superuser=admin)
    user.set_unusable_password()
    user.full_clean()
    try:
        user.save()
    except IntegrityError:
        raise InvalidInputError(_("A user with that username already exists.")) from None
    return user


def set_password(user: User, password: str) -> None:
    validate_password(password, user)
    user.set_password(password)
    user.save(update_fields=["password"])


@transaction.atomic
def save_as_first_admin(user: User) -> bool:
    """False if another request has used the link first."""
    with connection.cursor() as cursor:
        cursor.execute(f"LOCK TABLE {User._meta.db_table} IN SHARE ROW EXCLUSIVE MODE")
    if not needs_first_admin():
        return False
    user.is_staff = user.is_superuser = True
    user.save()
    return True


def issue_token(user: User, name: str = "") -> str:
    """Only a hash is stored, so this is the one time the token can be read."""
    _stored, token = Token.objects.create(user, name=name)
    return token


def revoke_token(user: User, key: str) -> None:
    deleted, _by_model = Token.objects.filter(user=user, token_key=key).delete()
    if not deleted:
        raise TokenNotFoundError(id=key)
