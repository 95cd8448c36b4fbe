from django.db import models


class Solve(models.Model):
    """What judging a won game found. It is kept, because it takes the solver."""

    game = models.OneToOneField(
        "games.Game", models.CASCADE, primary_key=True, related_name="solve"
    )
    guesses = models.JSONField(
        null=True, help_text="[[row, col], …]. Null for a star from before guesses counted."
    )

    def __str__(self) -> str:
        return f"Solve of {self.game_id}"

    @property
    def is_clean(self) -> bool:
        return not (self.game.slips or self.game.hinted or self.guesses)
