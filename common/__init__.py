"""What several apps use. It lies below them all, and imports none."""
