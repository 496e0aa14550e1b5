from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("conversations", "0001_initial"),
        ("memory", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="message",
            name="memories",
            field=models.ManyToManyField(blank=True, related_name="+", to="memory.memory"),
        ),
    ]
