"""What the strip along the bottom asks of a person, in each part of a turn."""

from game.rules.boroughs import BoroughsPosition
from game.rules.boroughs.events import Phase
from game.scenes.boards.boroughs.choices import Pick
from game.ui.text.typography import Icon, Text

_LAKE = Icon("icons/lake")


def words_for(position: BoroughsPosition, name: str, pick: Pick | None) -> tuple[str, list[Text]]:
    """The title, and wordings of the second line from the fullest to the shortest."""
    if position.phase is Phase.GOALS:
        return f"{name}, keep one secret goal", [
            "It pays only you, and only if you alone are best at it when the game ends.",
            "It pays if you alone are best at it.",
        ]
    if position.phase is not Phase.BUILD:
        return f"{name}, remove a tile from the market", [
            "A tile leaves it in every turn. You pay only the slot’s surcharge, if it has one.",
            "Click one. You pay only its slot’s surcharge, and those on the right are free.",
            "Click one. Those on the right are free.",
        ]
    if pick is None:
        last = position.is_last_round
        end = ", or invest." if position.boroughs[position.to_move or 0].markers_left else "."
        return f"{name}, {'this is your last turn' if last else 'choose a tile to build'}", [
            (
                "Drag a tile into your borough. Or drag its ",
                _LAKE,
                f" to make it a lake{end}",
            ),
            ("Drag a tile or a ", _LAKE, f" into your borough{end}"),
        ]
    tile = pick.tile(position)
    if tile is None:
        return f"{name}, invest in one of your tiles", [
            "You pay its cost again. It acts once more, then counts double. Esc puts it back.",
            "It acts again, then counts double.",
        ]
    return f"{name}, place your {tile.name}", [
        "Each lit space shows what it would bring. Esc puts the tile back.",
        "Choose a lit space. Esc puts it back.",
    ]
