"""Controls, each with a role and a name, and the order in which the keyboard reaches them."""
