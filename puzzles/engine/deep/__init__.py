"""Boards that are searched for rather than drawn: Tessera and the fiendish grade."""
