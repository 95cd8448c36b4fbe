from typing import Any, ClassVar
from urllib.parse import quote

from django.contrib.auth.models import AbstractUser, UserManager
from django.core.exceptions import ValidationError
from django.db import models
from django.db.models.functions import Now
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.names import GUEST_PREFIX, MAX_LENGTH, bare, name_key, name_look, validate_name

NAME_TAKEN = _("That name is taken.")
NAME_ALIKE = _("That name looks too like another player's.")
EMAIL_TAKEN = _("That address belongs to another account.")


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
    # Not unique: accounts that are older than the rule keep their names.
    username_look = models.TextField(default="", db_default="", db_index=True, editable=False)
    email_confirmed = models.BooleanField(
        default=True, db_default=True, help_text="Only a confirmed address can reset the password."
    )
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
        is_generated = self.username.startswith(GUEST_PREFIX)
        self.username_look = "" if is_generated else name_look(self.username)
        super().save(*args, **kwargs)

    @property
    def path(self) -> str:
        """Of their profile on the site."""
        return f"/players/{quote(self.username, safe='')}"

    @property
    def is_leaving(self) -> bool:
        return self.pending == Pending.LEAVING

    def clean(self) -> None:
        super().clean()
        stored = Player.objects.filter(pk=self.pk)
        is_renamed = self.username and not stored.filter(username=self.username).exists()
        if is_renamed and (clash := self.name_clash()):
            raise ValidationError({"username": clash})
        holders = Player.objects.filter(email__iexact=self.email, email_confirmed=True)
        is_claim = self.email and self.email_confirmed and not holders.filter(pk=self.pk).exists()
        if is_claim and holders.exists():
            raise ValidationError({"email": EMAIL_TAKEN})

    def name_clash(self) -> str:
        """Why another player's name rules out this one, if it does."""
        others = Player.objects.exclude(pk=self.pk)
        if others.filter(username_key=name_key(self.username)).exists():
            return str(NAME_TAKEN)
        is_alike = others.filter(username_look=name_look(self.username)).exists()
        return str(NAME_ALIKE) if is_alike else ""

    def get_full_name(self) -> str:
        return self.username

    def get_short_name(self) -> str:
        return self.username


class ReservedName(models.Model):
    """Neither it nor a look-alike can be registered. `accounts.naming` has the built-in ones."""

    name = models.CharField(max_length=MAX_LENGTH, validators=[validate_name])
    name_key = models.TextField(unique=True, editable=False)
    look = models.TextField(db_index=True, editable=False)
    former_holder = models.ForeignKey(
        Player,
        models.CASCADE,
        "former_names",
        null=True,
        editable=False,
        help_text="Was renamed by staff, and can still sign in with this name.",
    )

    class Meta:
        default_permissions = ["add", "delete", "view"]

    def __str__(self) -> str:
        return self.name

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.name_key, self.look = name_key(self.name), name_look(bare(self.name))
        super().save(*args, **kwargs)

    def clean(self) -> None:
        if ReservedName.objects.filter(name_key=name_key(self.name)).exclude(pk=self.pk).exists():
            raise ValidationError({"name": "That name is reserved already."})


class NameReport(models.Model):
    """A request that staff look at a player's name. It is deleted once they have."""

    player = models.ForeignKey(Player, models.CASCADE, "name_reports", db_index=False)
    reporter = models.ForeignKey(Player, models.CASCADE, "reported_names")
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        verbose_name = "reported name"
        # Those for players apply.
        default_permissions = ()
        constraints = [
            models.UniqueConstraint(fields=["player", "reporter"], name="one_name_report_each")
        ]

    def __str__(self) -> str:
        return str(self.player)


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
