"""The journey's screen: two maps, their towns, and who travels."""
