from accounts.api.responses import PublicPlayerSerializer

__all__ = ["PublicPlayerSerializer"]
