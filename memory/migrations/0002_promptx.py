import django.contrib.postgres.fields
import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

import core.addresses


class Migration(migrations.Migration):
    dependencies = [
        ("memory", "0001_initial"),
        ("roles", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="PromptXLink",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "base_url",
                    models.CharField(
                        help_text="PromptX has no users and cannot forget, so never reuse one for someone else.",
                        max_length=500,
                        validators=[core.addresses.validate_server_url],
                        verbose_name="address",
                    ),
                ),
                ("location", models.TextField(editable=False, unique=True)),
                (
                    "role",
                    models.CharField(
                        help_text="The id of the role in PromptX that keeps the memories.",
                        max_length=100,
                        verbose_name="PromptX role",
                    ),
                ),
                ("encrypted_key", models.TextField(blank=True, editable=False)),
                (
                    "is_up",
                    models.BooleanField(default=False, editable=False, verbose_name="working"),
                ),
                (
                    "last_error",
                    models.TextField(blank=True, editable=False, verbose_name="last error"),
                ),
                (
                    "next_visit_at",
                    models.DateTimeField(default=django.utils.timezone.now, editable=False),
                ),
                ("created_at", models.DateTimeField(auto_now_add=True, verbose_name="created")),
                (
                    "assistant",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="roles.assistant",
                        verbose_name="assistant",
                    ),
                ),
            ],
            options={
                "verbose_name": "PromptX link",
                "verbose_name_plural": "PromptX links",
            },
        ),
        migrations.CreateModel(
            name="Retraction",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "particulars",
                    django.contrib.postgres.fields.ArrayField(
                        base_field=models.BigIntegerField(), size=None
                    ),
                ),
                (
                    "assistant",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="roles.assistant",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Delivery",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("digest", models.CharField(max_length=32)),
                ("is_confirmed", models.BooleanField(default=False)),
                (
                    "assistant",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="roles.assistant",
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "deliveries",
                "constraints": [
                    models.UniqueConstraint(
                        models.F("assistant"), models.F("digest"), name="delivery_is_unique"
                    )
                ],
            },
        ),
    ]
