import django.contrib.postgres.fields
import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

import core.ids
import roles.models
import roles.stages


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("inference", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Role",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=core.ids.RandomId("role"),
                        editable=False,
                        max_length=32,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                (
                    "name",
                    models.CharField(
                        max_length=50,
                        validators=[roles.models.validate_visible],
                        verbose_name="name",
                    ),
                ),
                ("folded_name", models.CharField(editable=False, max_length=50)),
                (
                    "slug",
                    models.SlugField(
                        allow_unicode=True,
                        blank=True,
                        db_index=False,
                        help_text="Its name in the API. Made from the name if left empty.",
                        max_length=60,
                        verbose_name="slug",
                    ),
                ),
                (
                    "role_type",
                    models.CharField(
                        choices=[
                            ("assistant", "Assistant"),
                            ("interviewer", "Interviewer"),
                            ("coach", "Coach"),
                            ("custom", "Custom"),
                        ],
                        default="custom",
                        max_length=20,
                        verbose_name="type",
                    ),
                ),
                (
                    "description",
                    models.TextField(blank=True, max_length=2000, verbose_name="description"),
                ),
                (
                    "system_prompt",
                    models.TextField(
                        blank=True,
                        help_text="The model's instructions in this role.",
                        max_length=50000,
                        verbose_name="system prompt",
                    ),
                ),
                (
                    "welcome_message",
                    models.TextField(
                        blank=True,
                        help_text="Said when the user switches to this role.",
                        max_length=10000,
                        verbose_name="welcome message",
                    ),
                ),
                (
                    "tone",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("formal", "Formal"),
                            ("friendly", "Friendly"),
                            ("professional", "Professional"),
                        ],
                        max_length=20,
                        verbose_name="tone",
                    ),
                ),
                (
                    "verbosity",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("concise", "Concise"),
                            ("balanced", "Balanced"),
                            ("detailed", "Detailed"),
                        ],
                        max_length=20,
                        verbose_name="verbosity",
                    ),
                ),
                (
                    "tone_style",
                    models.CharField(
                        blank=True,
                        help_text="How it speaks, in your own words.",
                        max_length=500,
                        verbose_name="style",
                    ),
                ),
                (
                    "expertise",
                    django.contrib.postgres.fields.ArrayField(
                        base_field=models.CharField(max_length=100),
                        blank=True,
                        default=list,
                        size=50,
                        verbose_name="expertise",
                    ),
                ),
                (
                    "capabilities",
                    django.contrib.postgres.fields.ArrayField(
                        base_field=models.CharField(max_length=100),
                        blank=True,
                        default=list,
                        size=100,
                        verbose_name="capabilities",
                    ),
                ),
                (
                    "example_requests",
                    django.contrib.postgres.fields.ArrayField(
                        base_field=models.CharField(max_length=1000),
                        blank=True,
                        default=list,
                        size=500,
                        verbose_name="example requests",
                    ),
                ),
                (
                    "example_responses",
                    django.contrib.postgres.fields.ArrayField(
                        base_field=models.CharField(max_length=2000),
                        blank=True,
                        default=list,
                        size=10,
                        verbose_name="example responses",
                    ),
                ),
                (
                    "preferred_flow_mode",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("tools", "tools"),
                            ("multi_agent", "multi_agent"),
                            ("langgraph", "langgraph"),
                        ],
                        max_length=20,
                        null=True,
                        verbose_name="flow mode",
                    ),
                ),
                (
                    "stages",
                    models.JSONField(
                        blank=True,
                        default=list,
                        validators=[roles.stages.validate_stages],
                        verbose_name="stages",
                    ),
                ),
                (
                    "tools",
                    django.contrib.postgres.fields.ArrayField(
                        base_field=models.CharField(
                            choices=[
                                ("weather", "Weather"),
                                ("exchange_rate", "Exchange rates"),
                                ("stock_quote", "Stock quotes"),
                                ("date_time", "Date and time"),
                                ("calculate", "Arithmetic"),
                                ("recall", "Recall"),
                            ],
                            max_length=20,
                        ),
                        blank=True,
                        help_text="The built-in tools that it may call. Null allows them all.",
                        null=True,
                        size=6,
                        verbose_name="tools",
                    ),
                ),
                (
                    "component_ids",
                    django.contrib.postgres.fields.ArrayField(
                        base_field=models.CharField(max_length=32), blank=True, default=list, size=8
                    ),
                ),
                (
                    "version",
                    models.PositiveIntegerField(default=0, editable=False, verbose_name="version"),
                ),
                ("colour", models.PositiveSmallIntegerField(default=0, editable=False)),
                ("feature", models.CharField(blank=True, editable=False, max_length=20)),
                (
                    "has_private_memory",
                    models.BooleanField(
                        default=False,
                        help_text="Other roles cannot recall what this one learns, or its conversations.",
                        verbose_name="private memory",
                    ),
                ),
                ("is_active", models.BooleanField(default=True, verbose_name="active")),
                (
                    "is_default",
                    models.BooleanField(default=False, editable=False, verbose_name="default"),
                ),
                (
                    "is_builtin",
                    models.BooleanField(default=False, editable=False, verbose_name="built in"),
                ),
                (
                    "usage_count",
                    models.PositiveIntegerField(
                        default=0, editable=False, verbose_name="replies written"
                    ),
                ),
                ("created_at", models.DateTimeField(auto_now_add=True, verbose_name="created")),
                ("updated_at", models.DateTimeField(auto_now=True, verbose_name="updated")),
            ],
            options={
                "verbose_name": "role",
                "verbose_name_plural": "roles",
                "ordering": ["created_at"],
            },
        ),
        migrations.CreateModel(
            name="Assistant",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=core.ids.RandomId("asst"),
                        editable=False,
                        max_length=32,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("name", models.CharField(max_length=100, verbose_name="name")),
                ("revision", models.PositiveBigIntegerField(default=0, editable=False)),
                ("created_at", models.DateTimeField(auto_now_add=True, verbose_name="created")),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="assistants",
                        to=settings.AUTH_USER_MODEL,
                        verbose_name="user",
                    ),
                ),
            ],
            options={
                "verbose_name": "assistant",
                "verbose_name_plural": "assistants",
                "ordering": ["created_at"],
            },
        ),
        migrations.CreateModel(
            name="RoleVectors",
            fields=[
                (
                    "role",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="roles.role",
                    ),
                ),
                ("digest", models.CharField(max_length=64)),
                ("data", models.BinaryField()),
            ],
        ),
        migrations.AddField(
            model_name="role",
            name="assistant",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="roles",
                to="roles.assistant",
                verbose_name="assistant",
            ),
        ),
        migrations.AddField(
            model_name="role",
            name="parent",
            field=models.ForeignKey(
                blank=True,
                help_text="Its prompt comes first, and it fills any gaps but tags and examples.",
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to="roles.role",
                verbose_name="inherits from",
            ),
        ),
        migrations.AddField(
            model_name="role",
            name="provider",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to="inference.provider",
                verbose_name="model",
            ),
        ),
        migrations.CreateModel(
            name="Lesson",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("text", models.TextField()),
                ("source", models.CharField(max_length=32)),
                (
                    "assistant",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="lessons",
                        to="roles.assistant",
                    ),
                ),
                (
                    "role",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="roles.role",
                    ),
                ),
            ],
            options={
                "ordering": ["-id"],
            },
        ),
        migrations.AddField(
            model_name="assistant",
            name="adopted_roles",
            field=models.ManyToManyField(blank=True, related_name="adopters", to="roles.role"),
        ),
        migrations.CreateModel(
            name="SharedRole",
            fields=[],
            options={
                "verbose_name": "catalogue role",
                "verbose_name_plural": "catalogue",
                "proxy": True,
                "indexes": [],
                "constraints": [],
            },
            bases=("roles.role",),
        ),
        migrations.CreateModel(
            name="RoleVersion",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveIntegerField()),
                ("definition", models.JSONField()),
                ("created_at", models.DateTimeField(auto_now_add=True)),
                (
                    "role",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="versions",
                        to="roles.role",
                    ),
                ),
            ],
            options={
                "verbose_name": "role version",
                "verbose_name_plural": "role versions",
                "ordering": ["-number"],
            },
        ),
        migrations.CreateModel(
            name="Usage",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("count", models.PositiveIntegerField(default=0)),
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
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="roles.role",
                    ),
                ),
            ],
        ),
        migrations.AddConstraint(
            model_name="role",
            constraint=models.UniqueConstraint(
                fields=("assistant", "folded_name"),
                name="role_name_is_unique",
                nulls_distinct=False,
            ),
        ),
        migrations.AddConstraint(
            model_name="role",
            constraint=models.UniqueConstraint(
                fields=("assistant", "slug"), name="role_slug_is_unique", nulls_distinct=False
            ),
        ),
        migrations.AddConstraint(
            model_name="role",
            constraint=models.UniqueConstraint(
                models.F("assistant"),
                condition=models.Q(("is_default", True)),
                name="one_default_role",
            ),
        ),
        migrations.AddConstraint(
            model_name="role",
            constraint=models.CheckConstraint(
                condition=models.Q(("is_default", False), ("is_active", True), _connector="OR"),
                name="default_role_is_active",
            ),
        ),
        migrations.AddConstraint(
            model_name="roleversion",
            constraint=models.UniqueConstraint(
                models.F("role"), models.F("number"), name="role_version_is_unique"
            ),
        ),
        migrations.AddConstraint(
            model_name="usage",
            constraint=models.UniqueConstraint(
                models.F("assistant"), models.F("role"), name="usage_is_unique"
            ),
        ),
    ]
