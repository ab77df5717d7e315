"""The pictures on the tiles of Skygardens, its icons and its cover.

A picture spans x from -50 to 50 and y from -74 to 26. It leaves the two upper corners, 20 units
square, free for the tile's badges.
"""
