from typing import Any, ClassVar

from django.contrib.auth.models import AbstractUser, UserManager
from django.core.exceptions import ValidationError
from django.db import models
from django.db.models.functions import Now
from django.utils import timezone

from accounts.names import MAX_LENGTH, name_key, validate_name

NAME_TAKEN = "That name is taken."


class PlayerManager(UserManager["Player"]):
    use_in_migrations = False

    def get_by_natural_key(self, username: str | None) -> "Player":
        return self.get(username_key=name_key(username or ""))


class Pending(models.TextChoices):
    """A change that has begun; see `accounts.pending`."""

    LISTING = "listing"
    LEAVING = "leaving"


class Player(AbstractUser):
    """A guest or a registered account. Staff are players too."""

    first_name = None  # type: ignore[assignment]
    last_name = None  # type: ignore[assignment]
    username = models.CharField(max_length=MAX_LENGTH, unique=True, validators=[validate_name])
    username_key = models.TextField(unique=True, editable=False)
    is_guest = models.BooleanField("guest", default=False, editable=False)
    is_bot = models.BooleanField("bot", default=False, editable=False)
    is_barred = models.BooleanField(
        "barred", default=False, help_text="Plays as usual, but is left out of the rankings."
    )
    is_private = models.BooleanField(
        "private", default=False, db_default=False, help_text="Has no public profile."
    )
    pending = models.CharField(
        max_length=8, choices=Pending, default="", db_default="", editable=False
    )
    # The account that a leaving guest has signed in to.
    heir = models.ForeignKey("self", models.SET_NULL, null=True, editable=False, related_name="+")

    objects: ClassVar[PlayerManager] = PlayerManager()

    # Not stored: whether this request came with a read-only token.
    reads_only = False
    # Nor is this: the address that it came from.
    address = ""

    class Meta:
        verbose_name = "player"
        permissions = [("bar_player", "Can bar player")]
        indexes = [
            models.Index(fields=["id"], condition=~models.Q(pending=""), name="player_pending")
        ]

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.username_key = name_key(self.username)
        super().save(*args, **kwargs)

    @property
    def is_leaving(self) -> bool:
        return self.pending == Pending.LEAVING

    def clean(self) -> None:
        super().clean()
        others = Player.objects.exclude(pk=self.pk)
        if self.username and others.filter(username_key=name_key(self.username)).exists():
            raise ValidationError({"username": NAME_TAKEN})

    def get_full_name(self) -> str:
        return self.username

    def get_short_name(self) -> str:
        return self.username


class Scope(models.TextChoices):
    FULL = "full"
    READ = "read"


class Token(models.Model):
    """A credential. Only its hash is stored; see `accounts.tokens`."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="tokens")
    digest = models.CharField(max_length=64, unique=True, editable=False)
    prefix = models.CharField(max_length=12, editable=False)
    name = models.CharField(
        max_length=60, blank=True, help_text="Personal tokens have one; sign-ins do not."
    )
    scope = models.CharField(
        max_length=8, choices=Scope, default=Scope.FULL, db_default=Scope.FULL.value
    )
    created_at = models.DateTimeField(default=timezone.now, editable=False)
    used_at = models.DateTimeField(
        default=timezone.now, db_default=Now(), editable=False, help_text="To within a week."
    )

    def __str__(self) -> str:
        return f"{self.prefix}…"
