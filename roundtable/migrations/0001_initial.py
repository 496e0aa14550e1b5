import django.contrib.postgres.fields
import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

import core.ids


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("conversations", "0005_search"),
        ("inference", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Roundtable",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=core.ids.RandomId("table"),
                        editable=False,
                        max_length=32,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("topic", models.TextField()),
                ("language", models.CharField(max_length=10)),
                ("rounds", models.PositiveSmallIntegerField()),
                ("rounds_after_switch", models.PositiveSmallIntegerField()),
                ("auto_confirm", models.BooleanField()),
                ("material_name", models.CharField(blank=True, max_length=100)),
                ("source_id", models.CharField(blank=True, db_index=True, max_length=32)),
                ("items", models.JSONField(default=dict)),
                (
                    "stage",
                    models.CharField(
                        choices=[
                            ("introduction", "Introductions"),
                            ("discussion", "Discussion"),
                            ("keywords", "Keywords"),
                            ("voting", "Voting"),
                            ("confirmation", "Your confirmation"),
                            ("role_switch", "Change of perspective"),
                            ("discussion_after_switch", "Second discussion"),
                            ("summary", "Summary"),
                        ],
                        default="introduction",
                        max_length=30,
                    ),
                ),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("draft", "Not started"),
                            ("running", "Under way"),
                            ("paused", "Paused"),
                            ("confirming", "Waiting for you"),
                            ("failed", "Failed"),
                            ("stopped", "Stopped"),
                            ("done", "Finished"),
                        ],
                        default="draft",
                        max_length=10,
                    ),
                ),
                (
                    "keywords",
                    django.contrib.postgres.fields.ArrayField(
                        base_field=models.TextField(), default=list, size=None
                    ),
                ),
                ("findings", models.JSONField(null=True)),
                ("error", models.JSONField(null=True)),
                ("speaking", models.JSONField(default=dict)),
                ("turn_count", models.PositiveIntegerField(default=0)),
                ("lease", models.CharField(blank=True, max_length=32)),
                ("lease_expires_at", models.DateTimeField(null=True)),
                ("created_at", models.DateTimeField(auto_now_add=True)),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="roundtables",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "ordering": ["-created_at"],
            },
        ),
        migrations.CreateModel(
            name="Seat",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=core.ids.RandomId("seat"),
                        editable=False,
                        max_length=32,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("number", models.PositiveSmallIntegerField()),
                ("name", models.CharField(max_length=60)),
                ("first_role", models.JSONField()),
                ("second_role", models.JSONField()),
                (
                    "provider",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="inference.provider",
                    ),
                ),
                (
                    "table",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="seats",
                        to="roundtable.roundtable",
                    ),
                ),
            ],
            options={
                "ordering": ["number"],
            },
        ),
        migrations.CreateModel(
            name="Sequel",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("source_id", models.CharField(db_index=True, max_length=32)),
                (
                    "item_ids",
                    django.contrib.postgres.fields.ArrayField(
                        base_field=models.CharField(max_length=32), size=None
                    ),
                ),
                (
                    "conversation",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="conversations.conversation",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Turn",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("position", models.PositiveIntegerField()),
                (
                    "stage",
                    models.CharField(
                        choices=[
                            ("introduction", "Introductions"),
                            ("discussion", "Discussion"),
                            ("keywords", "Keywords"),
                            ("voting", "Voting"),
                            ("confirmation", "Your confirmation"),
                            ("role_switch", "Change of perspective"),
                            ("discussion_after_switch", "Second discussion"),
                            ("summary", "Summary"),
                        ],
                        max_length=30,
                    ),
                ),
                ("round", models.PositiveSmallIntegerField(default=1)),
                ("role_name", models.CharField(blank=True, max_length=50)),
                ("content", models.TextField()),
                (
                    "keywords",
                    django.contrib.postgres.fields.ArrayField(
                        base_field=models.TextField(), default=list, size=None
                    ),
                ),
                ("is_inferred", models.BooleanField(default=False)),
                ("heard", models.PositiveIntegerField(default=0)),
                ("created_at", models.DateTimeField(auto_now_add=True)),
                (
                    "seat",
                    models.ForeignKey(
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="roundtable.seat",
                    ),
                ),
                (
                    "table",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="turns",
                        to="roundtable.roundtable",
                    ),
                ),
            ],
            options={
                "ordering": ["position"],
            },
        ),
        migrations.AddIndex(
            model_name="roundtable",
            index=models.Index(
                condition=models.Q(("status", "running")), fields=["user"], name="running_table"
            ),
        ),
        migrations.AddConstraint(
            model_name="seat",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    ("first_role__name", models.F("second_role__name")), _negated=True
                ),
                name="seat_changes_role",
            ),
        ),
        migrations.AddConstraint(
            model_name="turn",
            constraint=models.UniqueConstraint(
                models.F("table"), models.F("position"), name="turn_position_is_unique"
            ),
        ),
        migrations.AddConstraint(
            model_name="turn",
            constraint=models.UniqueConstraint(
                models.F("seat"), models.F("stage"), models.F("round"), name="turn_is_spoken_once"
            ),
        ),
    ]
