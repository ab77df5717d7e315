"""The tooltip that explains a city before it is connected."""

from collections.abc import Sequence

from game.rules.powerlines import PowerLinesPosition
from game.rules.powerlines.components import income
from game.scenes.boards.powerlines.words import terms
from game.scenes.common.players import Player
from game.scenes.play.parts import amounts
from game.ui.text.tooltip import Row, Tooltip
from game.words.message import Message, plural
from game.words.phrases import listed

_NTH_HOUSE = (
    Message("first house there"),
    Message("second house there"),
    Message("third house there"),
)
_NAMED_ON_ROUTE = 3


def route_tooltip(
    position: PowerLinesPosition,
    players: Sequence[Player],
    route: Sequence[int],
    price: int,
    within_reach: bool,
) -> Tooltip:
    """Return what the mover would pay for the city at the end of a route, and gain by it."""
    city, company, names = route[-1], position.mover, position.network.names
    fee = position.fee(position.waiting[0], city) or 0
    rows = [Row(_NTH_HOUSE[len(position.houses[city])], amounts.amount(terms.CASH, -fee))]
    if len(route) > 1:
        rows.insert(
            0, Row(_lines([names[each] for each in route]), amounts.amount(terms.CASH, fee - price))
        )
    owned = len(company.cities)
    if not within_reach:
        rows.append(
            Row(Message("You are ${amount} short", amount=price - company.cash), heading=True)
        )
    elif position.ends_with(owned + 1) and not position.is_last_round:
        rows.append(Row(Message("This city makes it the last round"), heading=True))
        rows += _final_count(position, players, min(owned + 1, company.output))
    elif owned >= company.output:
        rows.append(Row(Message("You cannot power it this round"), heading=True))
    elif position.is_last_round:
        rows.append(Row(Message("One more city powered in the final count"), heading=True))
    elif gain := income(owned + 1) - income(owned):
        rows.append(Row(Message("each round that you power it"), amounts.amount(terms.CASH, gain)))
    return Tooltip(
        Message("Connect {city} for ${price}", city=names[city], price=price), tuple(rows)
    )


def _final_count(position: PowerLinesPosition, players: Sequence[Player], own: int) -> list[Row]:
    """The mover's count against the best rival's, and whoever may yet build past that rival."""
    companies, (mover, *later) = position.companies, position.waiting
    rivals = (seat for seat in range(position.seats) if seat != mover)
    best = max(rivals, key=position.ranks().__getitem__)
    most = companies[best].powerable
    counts = [
        (Message("your count with this city"), own),
        (Message("the best rival so far: {name}", name=players[best].name), most),
    ]
    threat = max(later, key=lambda seat: companies[seat].output, default=None)
    if threat is not None and (output := companies[threat].output) > most:
        words = Message("at most for {name}, who has yet to build", name=players[threat].name)
        counts.append((words, output))
    return [Row(words, (terms.POWER, str(count))) for words, count in counts]


def _lines(route: list[str]) -> Message:
    start, *via, _ = route
    if len(via) > _NAMED_ON_ROUTE:
        return plural(
            "lines from {start} via {n} city",
            "lines from {start} via {n} cities",
            n=len(via),
            start=start,
        )
    return (
        Message("lines from {start} via {cities}", start=start, cities=listed(via))
        if via
        else Message("lines from {start}", start=start)
    )
