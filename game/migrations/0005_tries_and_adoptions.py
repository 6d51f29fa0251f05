from typing import Any

from django.db import migrations, models


def keep_entries(apps: Any, schema_editor: Any) -> None:
    games = apps.get_model("game", "Game").objects.using(schema_editor.connection.alias)
    games.filter(challenge__isnull=False).update(entered_at=0)
    ended = models.Q(won=True) | models.Q(ended_at__isnull=False)
    games.filter(ended, challenge__isnull=False).update(
        ended_ms=models.F("ms"), ended_hints=models.F("hints")
    )


class Migration(migrations.Migration):
    dependencies = [
        ("game", "0004_challenges"),
    ]

    operations = [
        migrations.AddField(
            model_name="game",
            name="ended_hints",
            field=models.IntegerField(null=True),
        ),
        migrations.AddField(
            model_name="game",
            name="ended_ms",
            field=models.BigIntegerField(null=True),
        ),
        migrations.AddField(
            model_name="game",
            name="entered_at",
            field=models.BigIntegerField(null=True),
        ),
        migrations.AddField(
            model_name="game",
            name="imported",
            field=models.BooleanField(null=True),
        ),
        migrations.AddField(
            model_name="game",
            name="later_try",
            field=models.BooleanField(null=True),
        ),
        migrations.AddField(
            model_name="player",
            name="adopted_by",
            field=models.CharField(max_length=32, null=True),
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(
                condition=models.Q(("won", True)), fields=["uuid"], name="game_wins_by_id"
            ),
        ),
        migrations.RunPython(keep_entries, migrations.RunPython.noop),
    ]
