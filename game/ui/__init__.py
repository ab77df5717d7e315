"""The pygame kit. It knows no game. Internal.

A scene describes its whole picture and its controls on a `Canvas`, in resolution-independent
units, whenever something changes. The `Screen` compares that description with the last one and
repaints only the difference; `Input` routes events to the controls that were described.
"""
