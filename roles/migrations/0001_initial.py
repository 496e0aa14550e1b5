import django.contrib.postgres.fields
import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

import core.ids


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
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
                ("name", models.CharField(max_length=50, verbose_name="name")),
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
                        help_text="The model's instructions in this role.",
                        max_length=20000,
                        verbose_name="system prompt",
                    ),
                ),
                (
                    "welcome_message",
                    models.TextField(
                        blank=True,
                        help_text="Said when the user switches to this role.",
                        max_length=2000,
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
                ("colour", models.PositiveSmallIntegerField(default=0, editable=False)),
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
                (
                    "assistant",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="roles",
                        to="roles.assistant",
                        verbose_name="assistant",
                    ),
                ),
            ],
            options={
                "verbose_name": "role",
                "verbose_name_plural": "roles",
                "ordering": ["created_at"],
                "constraints": [
                    models.UniqueConstraint(
                        models.F("assistant"), models.F("folded_name"), name="role_name_is_unique"
                    ),
                    models.UniqueConstraint(
                        models.F("assistant"), models.F("slug"), name="role_slug_is_unique"
                    ),
                    models.UniqueConstraint(
                        models.F("assistant"),
                        condition=models.Q(("is_default", True)),
                        name="one_default_role",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(
                            ("is_default", False), ("is_active", True), _connector="OR"
                        ),
                        name="default_role_is_active",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(("system_prompt", ""), _negated=True),
                        name="role_has_a_prompt",
                    ),
                ],
            },
        ),
    ]
