"""The sheets on which profiles are made, changed, merged and removed."""
