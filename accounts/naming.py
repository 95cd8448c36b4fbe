"""Which names may be taken or given to guests, and what becomes of one that staff replace."""

import re
import secrets

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import Player, ReservedName
from accounts.names import GUEST_PREFIX, bare, name_key, name_look
from accounts.signals import player_renamed

# They would seem to speak for the site, or are what it calls someone who has no account.
RESERVED = """
    admin administrator anonymous deleted guest mod moderator official operator pacer root staff
    support surefoot sysadmin system webmaster
"""
# A guest's name can be told apart in a race, and said aloud.
QUALITIES = """
    Agile Amber Bold Brave Bright Brisk Calm Clever Coral Dapper Deft Eager Fair Fleet Gentle Golden
    Happy Hardy Indigo Jade Jolly Keen Kind Lively Lucky Mellow Merry Nimble Noble Plucky Quick
    Quiet Ready Sharp Silver Steady Sunny Swift Wise Witty
"""
ANIMALS = """
    Alpaca Badger Bison Crane Dolphin Eagle Falcon Finch Fox Gecko Hare Hedgehog Heron Ibex Kestrel
    Koala Lark Lemur Llama Lynx Marmot Mole Moose Newt Orca Otter Owl Panda Penguin Puffin Quail
    Raven Robin Seal Sparrow Tapir Tiger Walrus Wombat Wren
"""


def refuse_reserved(name: str) -> None:
    """Also where it is dressed up with accents, signs or a number, as Ádmin_2 is."""
    if name_look(name).startswith(name_look(GUEST_PREFIX)):
        raise ValidationError(_("Names that begin with 'guest-' are kept for guests."))
    looks = {name_look(bare(name)), name_look(re.sub(r"\d+$", "", bare(name)))}
    is_built_in = not looks.isdisjoint(map(name_look, RESERVED.split()))
    if is_built_in or ReservedName.objects.filter(look__in=looks).exists():
        raise ValidationError(_("That name is reserved."))


def guest_name(digits: int) -> str:
    """Such as guest-BraveOtter42."""
    words = "".join(secrets.choice(each.split()) for each in (QUALITIES, ANIMALS))
    return f"{GUEST_PREFIX}{words}{secrets.choice(range(10 ** (digits - 1), 10**digits))}"


def neutral_name() -> str:
    return f"player-{secrets.choice(range(10**8, 10**9))}"


@transaction.atomic
def note_renamed(player: Player, old_name: str) -> None:
    """Nobody can take the old name, and its player can still sign in with it."""
    player_renamed.send(Player, player=player)
    player.name_reports.all().delete()
    player.former_names.filter(name_key=player.username_key).delete()
    if not player.is_guest and name_key(old_name) != player.username_key:
        ReservedName.objects.update_or_create(
            {"name": old_name, "former_holder": player}, name_key=name_key(old_name)
        )


def current_name(name: str) -> str:
    """The name that staff gave to whoever had this one, or else itself."""
    if Player.objects.filter(username_key=name_key(name)).exists():
        return name
    renamed = Player.objects.filter(former_names__name_key=name_key(name))
    return renamed.values_list("username", flat=True).first() or name
