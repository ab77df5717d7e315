"""What the landscapes of all games share: their props, their life and their colours."""
