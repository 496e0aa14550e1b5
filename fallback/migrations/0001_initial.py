import django.contrib.postgres.indexes
import django.core.validators
import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("inference", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Decision",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "purpose",
                    models.CharField(
                        choices=[
                            ("guides", "Questions in guided tasks"),
                            ("roles", "Role choice"),
                            ("talent", "Talent queries"),
                        ],
                        max_length=10,
                        verbose_name="purpose",
                    ),
                ),
                ("confidence", models.FloatField(null=True, verbose_name="confidence")),
                (
                    "trigger",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("no_state", "No state"),
                            ("no_match", "No matching step"),
                            ("low_confidence", "Low confidence"),
                            ("not_understood", "Not understood"),
                        ],
                        max_length=20,
                        verbose_name="trigger",
                    ),
                ),
                (
                    "outcome",
                    models.CharField(
                        choices=[
                            ("local", "Decided locally"),
                            ("answered", "The model answered"),
                            ("failed", "The model failed"),
                            ("not_asked", "No model was asked"),
                        ],
                        max_length=10,
                        verbose_name="outcome",
                    ),
                ),
                ("model", models.CharField(blank=True, max_length=200, verbose_name="model")),
                ("attempts", models.PositiveSmallIntegerField(default=0, verbose_name="attempts")),
                ("error_type", models.CharField(blank=True, max_length=40, verbose_name="error")),
                ("milliseconds", models.FloatField(default=0, verbose_name="time (ms)")),
                (
                    "created_at",
                    models.DateTimeField(default=django.utils.timezone.now, verbose_name="created"),
                ),
            ],
            options={
                "verbose_name": "decision",
                "verbose_name_plural": "decisions",
                "ordering": ["-id"],
                "indexes": [
                    django.contrib.postgres.indexes.BrinIndex(
                        fields=["created_at"], name="fallback_de_created_4e9090_brin"
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="Overview",
            fields=[],
            options={
                "verbose_name": "statistics",
                "verbose_name_plural": "statistics",
                "proxy": True,
                "default_permissions": (),
                "indexes": [],
                "constraints": [],
            },
            bases=("fallback.decision",),
        ),
        migrations.CreateModel(
            name="Policy",
            fields=[
                (
                    "purpose",
                    models.CharField(
                        choices=[
                            ("guides", "Questions in guided tasks"),
                            ("roles", "Role choice"),
                            ("talent", "Talent queries"),
                        ],
                        max_length=10,
                        primary_key=True,
                        serialize=False,
                        verbose_name="purpose",
                    ),
                ),
                (
                    "is_enabled",
                    models.BooleanField(
                        default=True,
                        help_text="Turned off, users get the best answer that can be given without one.",
                        verbose_name="ask a model",
                    ),
                ),
                (
                    "threshold",
                    models.FloatField(
                        default=0.4,
                        help_text="From 0 to 1. A confidence under it is not trusted.",
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(1),
                        ],
                        verbose_name="threshold",
                    ),
                ),
                (
                    "uses_builtin",
                    models.BooleanField(
                        default=False,
                        help_text="Even while a provider answers chats, so that no picture leaves this machine.",
                        verbose_name="use the built-in model",
                    ),
                ),
                (
                    "deadline",
                    models.FloatField(
                        default=10,
                        help_text="In seconds, for all attempts together.",
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(120),
                        ],
                        verbose_name="deadline",
                    ),
                ),
                (
                    "retries",
                    models.PositiveSmallIntegerField(
                        default=2,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(5),
                        ],
                        verbose_name="retries",
                    ),
                ),
                (
                    "max_tokens",
                    models.PositiveIntegerField(
                        default=1000,
                        help_text="In tokens.",
                        validators=[
                            django.core.validators.MinValueValidator(16),
                            django.core.validators.MaxValueValidator(32000),
                        ],
                        verbose_name="longest answer",
                    ),
                ),
                (
                    "max_calls",
                    models.PositiveIntegerField(
                        default=100,
                        help_text="In each process. Further questions are answered without the model.",
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(1000),
                        ],
                        verbose_name="calls at once",
                    ),
                ),
                (
                    "provider",
                    models.ForeignKey(
                        blank=True,
                        help_text="Left empty, the model that answers chats. In guided tasks it sees pictures.",
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="inference.provider",
                        verbose_name="model",
                    ),
                ),
            ],
            options={
                "verbose_name": "policy",
                "verbose_name_plural": "policies",
                "ordering": ["purpose"],
                "constraints": [
                    models.CheckConstraint(
                        condition=models.Q(
                            ("provider", None), ("uses_builtin", False), _connector="OR"
                        ),
                        name="policy_has_one_model",
                        violation_error_message="Choose a provider or the built-in model, not both.",
                    )
                ],
            },
        ),
    ]
