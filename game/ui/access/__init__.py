"""Controls, the order in which the keyboard reaches them, and what is said of them aloud."""
