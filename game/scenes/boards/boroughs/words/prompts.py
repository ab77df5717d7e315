"""What the strip along the bottom asks of a person, in each part of a turn."""

from collections.abc import Sequence

from game.rules.boroughs import BoroughsPosition
from game.rules.boroughs.events import Phase
from game.scenes.boards.boroughs.choices import Pick
from game.scenes.boards.boroughs.state import BoroughsTable
from game.scenes.boards.boroughs.words import comparison, terms
from game.scenes.play.aloud import CHOOSE, PICK_UP, PUT_DOWN, fact, said
from game.words.message import Message, Text
from game.words.phrases import dollars, sentences

_LAKE = terms.kind_icon("lake")


def words_for(
    position: BoroughsPosition, name: str, pick: Pick | None
) -> tuple[Message, list[Text]]:
    """The title, and wordings of the second line from the fullest to the shortest."""
    if position.phase is Phase.GOALS:
        title = (
            Message("{name}, keep one secret goal", name=name)
            if position.variant.goals == "secret"
            else Message("{name}, keep one goal for all to see", name=name)
        )
        return title, [
            Message("It pays only you, and only if you alone are best at it when the game ends."),
            Message("It pays if you alone are best at it."),
        ]
    if position.phase is not Phase.BUILD:
        return Message("{name}, remove a tile from the market", name=name), [
            Message(
                "A tile leaves it in every turn. You pay only the slot’s surcharge, if it has one."
            ),
            Message(
                "Click one. You pay only its slot’s surcharge, and those on the right are free."
            ),
            Message("Click one. Those on the right are free."),
        ]
    if pick is None:
        last = position.is_last_round
        title = (
            Message("{name}, this is your last turn", name=name)
            if last
            else Message("{name}, choose a tile to build", name=name)
        )
        if position.boroughs[position.to_move or 0].markers_left:
            return title, [
                Message(
                    "Drag a tile into your borough. Or drag its {lake} to make it a lake, or "
                    "invest.",
                    lake=_LAKE,
                ),
                Message("Drag a tile or a {lake} into your borough, or invest.", lake=_LAKE),
            ]
        return title, [
            Message(
                "Drag a tile into your borough. Or drag its {lake} to make it a lake.", lake=_LAKE
            ),
            Message("Drag a tile or a {lake} into your borough.", lake=_LAKE),
        ]
    tile = pick.tile(position)
    if tile is None:
        return Message("{name}, invest in one of your tiles", name=name), [
            Message(
                "You pay its cost again. It acts once more, then counts double. Esc puts it back."
            ),
            Message("It acts again, then counts double."),
        ]
    return Message("{name}, place your {tile}", name=name, tile=tile.name), [
        Message(
            "Each lit space shows what it would bring. Point at one to see why. Esc puts the tile "
            "back."
        ),
        Message("Choose a lit space. Esc puts it back."),
    ]


def by_keys(table: BoroughsTable, pick: Pick | None, details: Sequence[Text]) -> Text:
    """Return the second line for someone who cannot see. `details` are those of `words_for`."""
    position = table.position
    if position.phase is not Phase.BUILD:
        return sentences(details[0], CHOOSE)
    if pick is None:
        cash = dollars(position.boroughs[position.to_move or 0].tracks["cash"])
        return sentences(fact(Message("Your money"), cash), PICK_UP)
    return said(comparison.in_every_place(table, pick), PUT_DOWN)
