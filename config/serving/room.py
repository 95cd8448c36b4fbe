"""Bounds the memory that large bodies and waiting requests take in a front. Moves need none."""

from dataclasses import dataclass

from config.api.errors import Overloaded


@dataclass
class Room:
    free_bytes: int = 64 * 2**20


@dataclass
class Claim:
    """One request's part of the room."""

    room: Room
    held_bytes: int = 0

    def grow_to(self, size: int) -> None:
        if size - self.held_bytes > self.room.free_bytes:
            raise Overloaded
        self.room.free_bytes -= size - self.held_bytes
        self.held_bytes = size

    def release(self) -> None:
        self.room.free_bytes += self.held_bytes
        self.held_bytes = 0
