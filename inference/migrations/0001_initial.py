import django.core.validators
from django.db import migrations, models

import core.addresses


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="Provider",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=100, unique=True, verbose_name="name")),
                (
                    "base_url",
                    models.CharField(
                        help_text="For example https://api.openai.com/v1, or http://localhost:11434/v1.",
                        max_length=500,
                        validators=[core.addresses.validate_server_url],
                        verbose_name="base URL",
                    ),
                ),
                (
                    "model",
                    models.CharField(
                        help_text="Its name on that server.", max_length=200, verbose_name="model"
                    ),
                ),
                ("encrypted_key", models.TextField(blank=True, editable=False)),
                (
                    "context_tokens",
                    models.PositiveIntegerField(
                        default=32768,
                        help_text="In tokens. Older messages are left out of the prompt to stay within it.",
                        validators=[django.core.validators.MinValueValidator(1024)],
                        verbose_name="context window",
                    ),
                ),
                (
                    "is_default",
                    models.BooleanField(
                        default=True,
                        help_text="In place of the built-in model. Any other provider can be chosen for a role.",
                        verbose_name="answers by default",
                    ),
                ),
            ],
            options={
                "verbose_name": "provider",
                "verbose_name_plural": "providers",
                "ordering": ["name"],
                "constraints": [
                    models.UniqueConstraint(
                        condition=models.Q(("is_default", True)),
                        fields=("is_default",),
                        name="one_default_provider",
                    )
                ],
            },
        ),
    ]
