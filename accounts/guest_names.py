"""Names that can be told apart in a race, and said aloud."""

import secrets

from accounts.names import GUEST_PREFIX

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


def guest_name(digits: int) -> str:
    """Such as guest-BraveOtter42."""
    words = "".join(secrets.choice(each.split()) for each in (QUALITIES, ANIMALS))
    return f"{GUEST_PREFIX}{words}{secrets.choice(range(10 ** (digits - 1), 10**digits))}"
