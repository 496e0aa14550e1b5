from conversations.features import registry
from conversations.materials import Material
from core.access import get_or_raise
from core.models import User
from roundtable.errors import MaterialNotFoundError, RoundtableNotFoundError
from roundtable.models import Roundtable


def get_table(user: User, table_id: str) -> Roundtable:
    return get_or_raise(user.roundtables.all(), table_id, RoundtableNotFoundError)


def materials_of(user: User) -> dict[str, str]:
    return {pk: name for each in registry().values() for pk, name in each.materials(user).items()}


def get_material(user: User, material_id: str) -> Material:
    for feature in registry().values():
        if material_id in feature.materials(user):
            return feature.material(user, material_id)
    raise MaterialNotFoundError(id=material_id)
