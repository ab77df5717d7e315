"""The icons, houses, landscape and power plants of Power Lines.

A plant's picture spans x from -50 to 50 and y from -50 to 26, with the middle of its plot at the
origin. It leaves the two upper corners, 22 units square, free for the card's badges.
"""
