"""What tokens are worth."""

from game.rules.townwright.tokens import Token
from game.rules.townwright.town import Town


def worth(token: Token, town: Town) -> int:
    """What a token scores for a town that owns it, or would if the town took it now."""
    return token.points * _count(token, town)


def _count(token: Token, town: Town) -> int:
    match token.per:
        case "set":
            return min(map(town.produces, token.of))
        case "resource":
            return sum(amount >= token.least for amount in town.permanent)
        case "landmark":
            return sum(card.kind == "landmark" for card in town.city)
        case "ingenuity":
            return town.ingenuity
        case "token":
            return len(town.tokens) + (token not in town.tokens)
        case "game":
            return 1
