"""The buildings on the cards of Townwright, and its icons.

A building spans x from -50 to 50 and y from -50 to 26, with the middle of its plot at the origin.
It leaves the two upper corners, 22 units square, free for the card's badges.
"""

# The colour that the pictures are shown on.
CARD = "#cfe9ec"
