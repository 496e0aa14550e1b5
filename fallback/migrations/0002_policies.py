from typing import Any

from django.db import migrations


def create_policies(apps: Any, schema_editor: Any) -> None:
    policies = apps.get_model("fallback", "Policy").objects
    policies.create(purpose="guides")
    policies.create(purpose="talent")
    # The confidence of a score that only equals chance.
    policies.create(purpose="roles", threshold=0.5, is_enabled=False)


class Migration(migrations.Migration):
    dependencies = [("fallback", "0001_initial")]

    operations = [migrations.RunPython(create_policies, migrations.RunPython.noop)]
