"""The log's lines, the banners, the players' last deeds and the score sheet, told from events."""

from collections.abc import Sequence

from game.rules.events import Change, Event
from game.rules.skygardens import SkygardensPosition, grid
from game.rules.skygardens.components import CASH_PER_POINT, Tower
from game.rules.skygardens.events import (
    Activated,
    Built,
    Dealt,
    Laid,
    Phase,
    PlayEnded,
    Repaid,
    RoundEnded,
    RoundOpened,
    Stranded,
    Tally,
    TileEffect,
    Upgraded,
)
from game.scenes.boards.skygardens.choices import Harvest
from game.scenes.boards.skygardens.views.faces import TileFace
from game.scenes.boards.skygardens.words import terms
from game.scenes.play.parts.banner import Banner
from game.scenes.play.parts.players import Player
from game.scenes.results.scene import Entry, Item, ScoreSheet
from game.ui.draw import theme
from game.ui.text.tooltip import Row
from game.ui.text.typography import Icon, listed, parts


def narrate(event: Event, players: Sequence[Player]) -> Row | None:
    match event:
        case Change() | Laid():
            row = terms.explain(event)
            return Row((players[event.seat].icon, " ", *parts(row.words)), row.lead)
        case Dealt(public=public):
            return Row(f"The {public.name} joins the pool")
        case RoundEnded():
            return Row(f"Round {event.round} ends")
        case PlayEnded(seat=None):
            return Row("That was the last round")
        case PlayEnded():
            words = "filled their city, which ends the game"
        case Built(tile=tile):
            article = (
                "the" if not isinstance(tile, Tower) else "an" if tile.name[0] in "AEIOU" else "a"
            )
            words = f"built {article} {terms.title(tile)} on {grid.NAMES[event.space]}"
        case Upgraded(tile=tile):
            words = f"upgraded the {terms.title(tile)} on {grid.NAMES[event.space]}"
        case Activated(line=line):
            words = f"took {line}"
        case Stranded():
            words = "had no open line there"
        case RoundOpened():
            words = f"opens round {event.round}"
        case Repaid(loans=loans):
            words = f"repaid {terms.quantity(loans, 'loans') if loans else 'no loans'}"
        case _:
            return None
    assert event.seat is not None
    player = players[event.seat]
    return Row((player.icon, f" {player.name} {words}"))


def deed(event: Built | Upgraded) -> list[str]:
    """From the fullest wording to the shortest."""
    name, space = event.tile.name, grid.NAMES[event.space]
    if isinstance(event, Built):
        return [f"Built {name} on {space}", f"Built {name}", f"Built on {space}"]
    words = f"Upgraded {name}"
    return [f"{words} on {space}", words, f"Upgraded {space}", "Upgraded"]


def round_summary(events: Sequence[Event], players: Sequence[Player]) -> str:
    """Who gained what from the structures that acted at the end of a round, among some events."""
    acts = [e for e in events if isinstance(e, Change | Laid) and e.phase == Phase.ROUND_END]
    sentences = []
    for seat, player in enumerate(players):
        gains = Harvest([event for event in acts if event.seat == seat]).gains
        if words := [terms.quantity(g.amount, g.track) + " put on spaces" * g.laid for g in gains]:
            sentences.append(f"{player.name}: {listed(words)}.")
    return " ".join(["Structures act.", *sentences]) if sentences else ""


def banner(
    event: Event, step: Sequence[Event], table: SkygardensPosition, players: Sequence[Player]
) -> Banner | None:
    """The news that everyone should notice, of an event in `step`. `table` is after that step."""
    flag = Icon("glyphs/flag")
    match event:
        case RoundEnded():
            summary = round_summary(step, players)
            return Banner(f"Round {event.round} ends", summary, important=bool(summary))
        case RoundOpened() if event.round == table.rounds:
            detail = "The game ends once all eight lines are blocked."
            return Banner((flag, " Last round"), detail, theme.ACCENT, important=True)
        case PlayEnded(seat=int(seat)):
            return Banner((players[seat].icon, " A city is full"), "The game ends now.")
        case Built(seat=seat) if table.cities[seat].empty.bit_count() == 1:
            detail = f"The next tile that {players[seat].name} builds ends the game."
            return Banner((players[seat].icon, " One space left"), detail, theme.ACCENT, True)
    return None


def score_sheet(
    position: SkygardensPosition, events: Sequence[Event], players: Sequence[Player]
) -> ScoreSheet:
    """`events` are those of the game's last step."""
    final = [e for e in events if isinstance(e, Change) and e.phase == Phase.OVER]
    cities = list(enumerate(position.cities))

    def points(seat: int, cause: Tally | None = None) -> int:
        return sum(e.amount for e in final if e.seat == seat and cause in (None, e.cause))

    def tally(cause: Tally) -> list[Entry]:
        return [Entry(points(seat, cause)) for seat, _ in cities]

    def structures(seat: int) -> Entry:
        own = [(e.cause, e.amount) for e in final if e.seat == seat]
        scored = {cause.tile.name: n for cause, n in own if isinstance(cause, TileEffect)}
        note = next(iter(scored)) if len(scored) == 1 else f"{len(scored)} that score"
        return Entry(sum(scored.values()), note if scored else "")

    def in_play(seat: int) -> Entry:
        total, start = position.tracks(seat)["points"] - points(seat), position.head_start(seat)
        return Entry(total, f"{total - start} + {start} head start" if start else "")

    collected = [in_play(seat) for seat, _ in cities]
    savings = [
        Entry(points(seat, Tally.SAVINGS), f"from {city.tracks['cash']}") for seat, city in cities
    ]
    icon = terms.icon
    items = [
        Item((terms.POINTS, " Points"), "Collected in play", collected),
        Item(
            (icon("public"), " Structures"),
            "End of game effects",
            [structures(s) for s, _ in cities],
        ),
        Item((icon("skygarden"), " Skygardens"), "1 each", tally(Tally.SKYGARDENS)),
        Item((icon("empty"), " Empty spaces"), "−1 each", tally(Tally.EMPTY_SPACES)),
        Item((terms.LOANS, " Unpaid loans"), "−1 each", tally(Tally.UNPAID_LOANS)),
        Item((terms.CASH, " Ecoins"), f"1 for each {CASH_PER_POINT}", savings),
    ]
    winner = position.cities[position.winners()[0]]
    pieces = [
        TileFace(tile, 64, bool(winner.skygardens >> space & 1))
        for space in grid.SPACES
        if (tile := winner.tile_on(space))
    ]
    return ScoreSheet(items, f"{_ending(position, players)} {_remark(position)}", pieces)


def _ending(position: SkygardensPosition, players: Sequence[Player]) -> str:
    for player, city in zip(players, position.cities, strict=True):
        if not city.empty:
            return f"{player.name}’s full city ended the game."
    return f"All {position.rounds} rounds were played."


def _remark(position: SkygardensPosition) -> str:
    (score, cash, filled), (next_score, next_cash, next_filled), *_ = sorted(
        position.ranks(), reverse=True
    )
    if score != next_score:
        return f"The margin is {terms.quantity(score - next_score, 'points')}."
    if cash != next_cash:
        return f"Level on points, so Ecoins decide: {cash} against {next_cash}."
    if filled != next_filled:
        spaces = f"{-filled} against {-next_filled}"
        return f"Level on points and Ecoins, so fewer empty spaces win: {spaces}."
    return "Level on points, Ecoins and empty spaces."
