"""How far off the end of the game is, as exactly as the players can know it."""

from game.rules.boroughs import BoroughsPosition
from game.ui.text.tooltip import Row, Tooltip
from game.words.message import Message, Text, plural
from game.words.phrases import sentences


def rounds_to_go(position: BoroughsPosition) -> list[Text]:
    """Return wordings for the top bar, the fullest first. They count the round being played."""
    fewest, most = position.rounds_left
    if position.is_last_round:
        return []
    if fewest == most:
        return [plural("{n} round left", "{n} rounds left", n=most)]
    return [plural("{fewest}–{n} round left", "{fewest}–{n} rounds left", n=most, fewest=fewest)]


def share_played(position: BoroughsPosition) -> float:
    """Return about how much of the game is over."""
    played = position.round - 1
    return played / (played + sum(position.rounds_left) / 2)


def tiles_to_go(position: BoroughsPosition) -> list[Text]:
    """Return wordings of how deep in the stacks Last Round lies, the fullest first."""
    if position.final_round is not None:
        return [Message("Last Round is drawn"), Message("Ending")]
    soonest, latest = position.last_round_depth
    if latest == 1:
        return [Message("Last Round is next"), Message("Ends next")]
    span = f"{soonest}–{latest}"
    return [
        plural("Last Round in {span} tile", "Last Round in {span} tiles", n=latest, span=span),
        plural("End in {span} tile", "End in {span} tiles", n=latest, span=span),
        plural("{span} tile", "{span} tiles", n=latest, span=span),
    ]


def explain_stacks(position: BoroughsPosition) -> Tooltip:
    """Return where new tiles come from, and when they end the game."""
    if position.final_round is not None:
        end: Text = Message(
            "Last Round has been drawn: the game ends with round {round}.",
            round=position.final_round,
        )
    else:
        then = (
            Message("When it is drawn, the game ends at once.")
            if position.solo
            else Message("When it is drawn, one more full round is played.")
        )
        end = sentences(Message("{deed}.", deed=tiles_to_go(position)[0]), then)
    order = Message("New tiles come from stack A, then B, then C.")
    return Tooltip(Message("The stacks"), (Row(order), Row(end)))
