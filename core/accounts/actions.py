from django.db import connection, transaction
from knox.models import AuthToken

from core.accounts.links import needs_first_admin
from core.models import User


@transaction.atomic
def create_user(name: str, *, admin: bool = False) -> User:
    """The account has no password until its owner chooses one."""
    user = User(username=name, is_staff=admin, is_superuser=admin)
    user.set_unusable_password()
    user.full_clean()
    user.save()
    return user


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


def issue_token(user: User) -> str:
    """Only a hash is stored, so this is the one time the token can be read."""
    _, token = AuthToken.objects.create(user)
    return token
