import django.contrib.postgres.fields
import django.contrib.postgres.indexes
import django.db.models.deletion
import django.utils.timezone
import pgvector.django.halfvec
from django.conf import settings
from django.db import migrations, models

import core.addresses
import core.ids


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("conversations", "0001_initial"),
        ("core", "0001_initial"),
        ("roles", "0001_initial"),
    ]

    operations = [
        pgvector.django.VectorExtension(),
        migrations.CreateModel(
            name="Options",
            fields=[
                (
                    "user",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="memory_options",
                        serialize=False,
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "learns",
                    models.BooleanField(
                        default=True, help_text="Learn from chats without being asked."
                    ),
                ),
                (
                    "learns_with_model",
                    models.BooleanField(
                        default=True,
                        help_text="Ask the provider about statements that no rule recognises.",
                    ),
                ),
                (
                    "withheld_from",
                    django.contrib.postgres.fields.ArrayField(
                        base_field=models.CharField(max_length=32),
                        blank=True,
                        default=list,
                        size=None,
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "options",
            },
        ),
        migrations.CreateModel(
            name="Store",
            fields=[
                (
                    "assistant",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="roles.assistant",
                    ),
                ),
                ("additions", models.PositiveBigIntegerField(default=0)),
                ("removals", models.PositiveBigIntegerField(default=0)),
                ("last_superseded_at", models.DateTimeField(null=True)),
                (
                    "sealed_role_ids",
                    django.contrib.postgres.fields.ArrayField(
                        base_field=models.CharField(max_length=32), default=list, size=None
                    ),
                ),
                (
                    "dismissed",
                    django.contrib.postgres.fields.ArrayField(
                        base_field=models.BigIntegerField(), default=list, size=None
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Memory",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=core.ids.RandomId("mem"),
                        editable=False,
                        max_length=32,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                (
                    "type",
                    models.CharField(
                        choices=[
                            ("fact", "Fact"),
                            ("preference", "Preference"),
                            ("habit", "Habit"),
                            ("insight", "Insight"),
                        ],
                        max_length=20,
                    ),
                ),
                ("content", models.TextField(max_length=2000)),
                (
                    "keywords",
                    django.contrib.postgres.fields.ArrayField(
                        base_field=models.TextField(), size=None
                    ),
                ),
                (
                    "subjects",
                    django.contrib.postgres.fields.ArrayField(
                        base_field=models.BigIntegerField(), size=None
                    ),
                ),
                (
                    "origin",
                    models.CharField(
                        choices=[
                            ("saved", "Saved by you"),
                            ("learned", "Learned from what you said"),
                            ("noticed", "Noticed over several conversations"),
                        ],
                        max_length=10,
                    ),
                ),
                ("is_standing", models.BooleanField(default=False)),
                ("is_pinned", models.BooleanField(default=False)),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("active", "In force"),
                            ("superseded", "Replaced"),
                            ("faded", "Faded"),
                        ],
                        default="active",
                        max_length=12,
                    ),
                ),
                ("retired_at", models.DateTimeField(null=True)),
                ("strength", models.FloatField()),
                ("strength_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("access_count", models.PositiveIntegerField(default=0)),
                ("last_accessed_at", models.DateTimeField(null=True)),
                ("last_stated_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "assistant",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="roles.assistant",
                    ),
                ),
                (
                    "role",
                    models.ForeignKey(
                        db_constraint=False,
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="roles.role",
                    ),
                ),
                (
                    "superseded_by",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="memory.memory",
                    ),
                ),
            ],
            options={
                "ordering": ["-created_at", "id"],
            },
        ),
        migrations.CreateModel(
            name="Passage",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("conversation_id", models.CharField(blank=True, max_length=32)),
                ("position", models.PositiveIntegerField(default=0)),
                ("speaker", models.CharField(blank=True, max_length=100)),
                ("role_id", models.CharField(blank=True, max_length=32)),
                ("created_at", models.DateTimeField()),
                ("content", models.TextField()),
                ("traits", models.PositiveSmallIntegerField(default=0)),
                ("terms", models.BinaryField()),
                ("embedding", pgvector.django.halfvec.HalfVectorField(dimensions=384)),
                ("embedding_model", models.CharField(max_length=100)),
                (
                    "assistant",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="roles.assistant",
                    ),
                ),
                (
                    "memory",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="memory.memory",
                    ),
                ),
                (
                    "message",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="passages",
                        to="conversations.message",
                    ),
                ),
            ],
        ),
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
            name="Source",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("conversation_id", models.CharField(db_index=True, max_length=32)),
                ("quote", models.TextField()),
                ("created_at", models.DateTimeField()),
                (
                    "memory",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="sources",
                        to="memory.memory",
                    ),
                ),
                (
                    "message",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="conversations.message",
                    ),
                ),
            ],
            options={
                "ordering": ["-created_at"],
            },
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
        migrations.AddIndex(
            model_name="memory",
            index=models.Index(
                fields=["assistant", "-created_at"], name="memory_memo_assista_7ae124_idx"
            ),
        ),
        migrations.AddIndex(
            model_name="memory",
            index=django.contrib.postgres.indexes.GinIndex(
                fastupdate=False, fields=["subjects"], name="memory_subjects"
            ),
        ),
        migrations.AddConstraint(
            model_name="memory",
            constraint=models.CheckConstraint(
                condition=models.Q(("strength__range", (0, 1))), name="memory_strength_in_range"
            ),
        ),
        migrations.AddConstraint(
            model_name="memory",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    ("status", "active"), ("retired_at__isnull", False), _connector="XOR"
                ),
                name="memory_is_active_or_retired",
            ),
        ),
        migrations.AddIndex(
            model_name="passage",
            index=models.Index(fields=["assistant", "id"], name="memory_pass_assista_09f06f_idx"),
        ),
        migrations.AddConstraint(
            model_name="passage",
            constraint=models.CheckConstraint(
                condition=models.Q(("memory", None), ("message", None), _connector="XOR"),
                name="passage_has_one_owner",
            ),
        ),
        migrations.AddConstraint(
            model_name="source",
            constraint=models.UniqueConstraint(
                models.F("memory"), models.F("message"), name="source_is_unique"
            ),
        ),
    ]
