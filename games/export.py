"""A player's data download, for programs. It holds the API's answers, so it is written there."""

from games.api.responses.export import export_chunks

__all__ = ["export_chunks"]
