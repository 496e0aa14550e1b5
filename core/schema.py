"""The database as its migrations describe it, which may be older or newer than the code."""

from collections.abc import Collection
from typing import NamedTuple

from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder
from django.db.models import Model

# An app's label and a migration's name.
Key = tuple[str, str]


class Table(NamedTuple):
    name: str
    columns: list[str]

    @classmethod
    def of(cls, model: type[Model]) -> "Table":
        fields = model._meta.local_concrete_fields
        return cls(
            model._meta.db_table, [str(each.column) for each in fields if not each.generated]
        )

    def __str__(self) -> str:
        """As COPY takes it."""
        quoted = connection.ops.quote_name
        return f"{quoted(self.name)} ({', '.join(map(quoted, self.columns))})"


def applied_migrations() -> set[Key]:
    return set(MigrationRecorder(connection).applied_migrations())


def unknown_among(keys: Collection[Key]) -> list[str]:
    loader = MigrationLoader(None, load=False)
    loader.load_disk()
    replaced = {key for each in loader.disk_migrations.values() for key in each.replaces}
    return sorted(map(".".join, set(keys) - set(loader.disk_migrations) - replaced))


def models_after(keys: Collection[Key]) -> list[type[Model]]:
    """The models that have a table once these migrations are applied."""
    loader = MigrationLoader(connection)
    nodes = [key for key in keys if key in loader.graph.nodes]
    state = loader.graph.make_state(nodes, real_apps=set())
    models = state.apps.get_models(include_auto_created=True)
    return [model for model in models if model._meta.managed and not model._meta.proxy]
