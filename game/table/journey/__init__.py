"""The journey without pygame: its towns, their stars, and who has earned which."""
