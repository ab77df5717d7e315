"""What is remembered of finished games, and all that is worked out from it."""
