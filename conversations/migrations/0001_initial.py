import django.contrib.postgres.fields
import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import core.addresses
import core.ids


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("roles", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Conversation",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=core.ids.RandomId("conv"),
                        editable=False,
                        max_length=32,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("title", models.CharField(blank=True, max_length=200)),
                ("source_id", models.CharField(blank=True, editable=False, max_length=32)),
                ("is_auto", models.BooleanField(default=True)),
                ("is_temporary", models.BooleanField(default=False)),
                ("stage_states", models.JSONField(default=dict)),
                ("message_count", models.PositiveIntegerField(default=0)),
                ("last_seq", models.PositiveBigIntegerField(default=0)),
                (
                    "created_at",
                    models.DateTimeField(default=django.utils.timezone.now, editable=False),
                ),
                (
                    "updated_at",
                    models.DateTimeField(default=django.utils.timezone.now, editable=False),
                ),
                (
                    "assistant",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="roles.assistant",
                    ),
                ),
                (
                    "role",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="+",
                        to="roles.role",
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="conversations",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "ordering": ["-updated_at"],
            },
        ),
        migrations.CreateModel(
            name="Message",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=core.ids.RandomId("msg"),
                        editable=False,
                        max_length=32,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("position", models.PositiveIntegerField()),
                (
                    "sender",
                    models.CharField(
                        choices=[("user", "User"), ("assistant", "Assistant")], max_length=10
                    ),
                ),
                ("speaker", models.CharField(blank=True, max_length=100)),
                ("content", models.TextField(blank=True)),
                ("retold", models.TextField(blank=True, null=True)),
                (
                    "created_at",
                    models.DateTimeField(default=django.utils.timezone.now, editable=False),
                ),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("running", "Running"),
                            ("complete", "Complete"),
                            ("stopped", "Stopped"),
                            ("interrupted", "Interrupted"),
                            ("failed", "Failed"),
                        ],
                        default="complete",
                        max_length=12,
                    ),
                ),
                ("seq", models.PositiveBigIntegerField(default=0)),
                ("idempotency_key", models.CharField(blank=True, max_length=255)),
                ("awaits_indexing", models.BooleanField(default=False)),
                ("is_role_play", models.BooleanField(default=False)),
                ("is_obeyed", models.BooleanField(default=False)),
                ("is_left_out", models.BooleanField(default=False)),
                ("role_slug", models.CharField(max_length=60)),
                ("role_name", models.CharField(max_length=50)),
                ("role_is_builtin", models.BooleanField()),
                ("role_colour", models.PositiveSmallIntegerField()),
                ("role_version", models.PositiveIntegerField()),
                ("is_auto", models.BooleanField(default=True)),
                ("begins_role", models.BooleanField(default=False)),
                ("after_seq", models.PositiveBigIntegerField(default=0)),
                ("reasoning", models.TextField(blank=True)),
                (
                    "memory_ids",
                    django.contrib.postgres.fields.ArrayField(
                        base_field=models.CharField(max_length=32),
                        blank=True,
                        default=list,
                        size=None,
                    ),
                ),
                ("choice", models.JSONField(blank=True, null=True)),
                ("offer", models.JSONField(blank=True, default=dict)),
                ("flow_mode", models.CharField(blank=True, max_length=20)),
                ("steps", models.JSONField(blank=True, default=dict)),
                ("finish_reason", models.CharField(blank=True, max_length=50)),
                ("error", models.JSONField(blank=True, null=True)),
                ("lease_expires_at", models.DateTimeField(blank=True, null=True)),
                (
                    "conversation",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="messages",
                        to="conversations.conversation",
                    ),
                ),
                (
                    "in_reply_to",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="replies",
                        to="conversations.message",
                    ),
                ),
                (
                    "role",
                    models.ForeignKey(
                        db_constraint=False,
                        db_index=False,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="roles.role",
                    ),
                ),
            ],
            options={
                "ordering": ["position"],
            },
        ),
        migrations.CreateModel(
            name="Event",
            fields=[
                (
                    "pk",
                    models.CompositePrimaryKey(
                        "conversation_id",
                        "seq",
                        blank=True,
                        editable=False,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("seq", models.PositiveBigIntegerField()),
                (
                    "type",
                    models.CharField(
                        choices=[
                            ("message", "Message"),
                            ("start", "Start"),
                            ("role", "Role"),
                            ("delta", "Delta"),
                            ("reasoning", "Reasoning"),
                            ("retract", "Retract"),
                            ("step", "Step"),
                            ("done", "Done"),
                        ],
                        max_length=12,
                    ),
                ),
                ("text", models.TextField(blank=True)),
                (
                    "conversation",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="events",
                        to="conversations.conversation",
                    ),
                ),
                (
                    "message",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="events",
                        to="conversations.message",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="ToolSource",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.SlugField(max_length=30, verbose_name="name")),
                ("is_builtin", models.BooleanField(default=False, editable=False)),
                ("is_enabled", models.BooleanField(default=True, verbose_name="enabled")),
                (
                    "base_url",
                    models.CharField(
                        blank=True,
                        max_length=500,
                        validators=[core.addresses.validate_server_url],
                        verbose_name="address",
                    ),
                ),
                ("command", models.CharField(blank=True, max_length=2000, verbose_name="command")),
                (
                    "key_variable",
                    models.SlugField(
                        blank=True,
                        db_index=False,
                        help_text="The environment variable in which the command expects its key.",
                        max_length=100,
                        verbose_name="key variable",
                    ),
                ),
                ("encrypted_key", models.TextField(blank=True, editable=False)),
                ("listing", models.JSONField(default=list, editable=False)),
                (
                    "roles",
                    models.ManyToManyField(
                        blank=True, related_name="+", to="roles.role", verbose_name="granted to"
                    ),
                ),
            ],
            options={
                "ordering": ["name"],
            },
        ),
        migrations.CreateModel(
            name="McpServer",
            fields=[],
            options={
                "verbose_name": "MCP server",
                "verbose_name_plural": "MCP servers",
                "proxy": True,
                "indexes": [],
                "constraints": [],
            },
            bases=("conversations.toolsource",),
        ),
        migrations.CreateModel(
            name="ToolSetting",
            fields=[],
            options={
                "verbose_name": "built-in tool",
                "verbose_name_plural": "built-in tools",
                "proxy": True,
                "indexes": [],
                "constraints": [],
            },
            bases=("conversations.toolsource",),
        ),
        migrations.CreateModel(
            name="Transition",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("reason", models.CharField(max_length=30)),
                ("created_at", models.DateTimeField(auto_now_add=True)),
                (
                    "conversation",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="transitions",
                        to="conversations.conversation",
                    ),
                ),
                (
                    "from_role",
                    models.ForeignKey(
                        db_constraint=False,
                        db_index=False,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="roles.role",
                    ),
                ),
                (
                    "to_role",
                    models.ForeignKey(
                        db_constraint=False,
                        db_index=False,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="roles.role",
                    ),
                ),
            ],
            options={
                "ordering": ["id"],
            },
        ),
        migrations.AddIndex(
            model_name="conversation",
            index=models.Index(
                fields=["user", "-updated_at"], name="conversatio_user_id_a61baf_idx"
            ),
        ),
        migrations.AddIndex(
            model_name="message",
            index=models.Index(
                condition=models.Q(("awaits_indexing", True)),
                fields=["conversation"],
                name="awaiting_indexing",
            ),
        ),
        migrations.AddConstraint(
            model_name="message",
            constraint=models.UniqueConstraint(
                models.F("conversation"), models.F("position"), name="message_position_is_unique"
            ),
        ),
        migrations.AddConstraint(
            model_name="message",
            constraint=models.UniqueConstraint(
                models.F("conversation"),
                condition=models.Q(("status", "running")),
                name="one_running_turn",
            ),
        ),
        migrations.AddConstraint(
            model_name="message",
            constraint=models.UniqueConstraint(
                models.F("conversation"),
                models.F("idempotency_key"),
                condition=models.Q(("idempotency_key", ""), _negated=True),
                name="idempotency_key_is_unique",
            ),
        ),
        migrations.AddConstraint(
            model_name="toolsource",
            constraint=models.UniqueConstraint(models.F("name"), name="tool_name_is_unique"),
        ),
    ]
