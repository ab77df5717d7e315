"""The screens of Citybox. Internal."""
