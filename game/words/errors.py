"""Errors that a player is told of."""

from game.words.message import Message, Text


class Explained(ValueError):
    """Its `str` is English, for programs and the command line. A window shows its `reason`."""

    def __init__(self, *args: object) -> None:
        super().__init__(*(str(each) if isinstance(each, Message) else each for each in args))
        self.reason: Text = args[0] if args and isinstance(args[0], Message) else str(self)

    def __reduce__(self) -> tuple[object, ...]:
        # By default a copy is made by passing the text to `__init__`, whose arguments may differ.
        return ValueError.__new__, (type(self), *self.args), vars(self)
