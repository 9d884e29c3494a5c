"""The limits of PRC labour law that take arithmetic."""
