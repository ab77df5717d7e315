"""The pictures on the tiles of Boroughs.

A picture spans x from -50 to 50 and y from -50 to 26, with the middle of its plot at the origin.
It leaves the two upper corners, 22 units square, free for the tile's badges.
"""

# The colours of the tiles that the pictures are shown on.
RESIDENTIAL = "#9fd37c"
COMMERCIAL = "#8fc3ee"
INDUSTRIAL = "#f4d06a"
CIVIC = "#cfd0d8"
LAKE = "#5cb8dc"
