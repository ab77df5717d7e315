"""Why an action or a line in Skygardens is advised.

The evaluation only says in what a turn beats some other, which may be by doing less harm. So each
of its features is put into words only if those words are true of the move itself.
"""

from collections import Counter
from collections.abc import Iterable

from game.rules.skygardens import SkygardensPosition, scoring
from game.rules.skygardens.city import City
from game.rules.skygardens.components import Effect
from game.rules.skygardens.events import Laid, Phase
from game.rules.skygardens.grid import Space, each
from game.rules.skygardens.moves import Build, Upgrade
from game.scenes.boards.skygardens.choices import Action, Harvest, upgrade_harvest
from game.scenes.boards.skygardens.state import SkygardensTable
from game.scenes.boards.skygardens.words import effects, terms
from game.scenes.play.advice import Advice, looks_best
from game.words.message import Message

_FOR_LATER = ("cash", "tokens", "income", "rising_prices", "gardens")
"""The features that only another turn could make good."""

ENDS = Message("The game ends after this turn.")


def ends_play(table: SkygardensTable, advice: Advice) -> bool:
    """Return whether no turn follows the advised one."""
    move = advice.moves[0]
    if isinstance(move, Build | Upgrade):
        outcome = table.choices.outcome(move)
        return not outcome.city.room or (bool(outcome.lines) and table.position.lines_left == 1)
    return table.position.turns_to_follow == 0


def reason_for(table: SkygardensTable, advice: Advice, but: tuple[str, ...]) -> Message:
    """Return the weightiest reason for an action that holds, `but` for features already told."""
    after = advice.after
    assert isinstance(after, SkygardensPosition)
    ends = after.phase in (Phase.REPAY, Phase.OVER)
    if ends and "victory" in advice.reasons:
        scores = after.scores()
        if after.phase is Phase.REPAY:
            scores = [scoring.score(city, scoring.best_repayment(city)) for city in after.cities]
        if scores.pop(advice.seat) > max(scores):
            return Message("It ends the game while you are best placed.")
    action = advice.moves[0]
    assert isinstance(action, Build | Upgrade)
    if ends_play(table, advice):
        return ENDS
    if not table.position.has_open_line(action.space):
        return Message("No line is open there, so you take none.")
    true = {**_merits(table, advice, action), "gardens": garden_reason(table, action)}
    if ends or table.position.is_last_turn:
        but = (*but, *_FOR_LATER)
    known = (words for name in advice.reasons if name not in but and (words := true.get(name)))
    return next(known, looks_best(table.position.is_last_turn))


def why_this_line(table: SkygardensTable, advice: Advice) -> Message:
    """Return why the advised line is taken, and not the other."""
    other = next((c for c in table.choices.lines if c.free[0] != advice.moves[0]), None)
    if other is None:
        return Message("The other line is blocked.")
    ours, theirs = (
        Counter({(gain.track, gain.laid): gain.amount for gain in harvest.gains})
        for harvest in (Harvest.of(advice.events), other.harvest)
    )
    if theirs < ours and not other.offers:
        return Message("{line} yields less.", line=other.line.title)
    return looks_best(table.position.is_last_turn)


def _merits(table: SkygardensTable, advice: Advice, action: Action) -> dict[str, Message]:
    """The claims that are true of a turn, by feature."""
    before, after = table.position.cities[advice.seat], table.choices.outcome(action).city
    cash = advice.change("cash")
    claims = {
        "points": (advice.change("points") > 0, Message("Points are what wins.")),
        "spaces": (isinstance(action, Build), Message("An empty space would cost a point.")),
        "cash": (
            cash >= 0 and before.tracks["cash"] + cash > 0 and not advice.change("loans"),
            Message("It leaves you Ecoins for what comes next."),
        ),
        "tokens": (
            any(isinstance(e, Laid) and e.seat == advice.seat and e.spaces for e in advice.events),
            Message("The tokens are there to claim later."),
        ),
        "income": (
            _earnings(after) > _earnings(before),
            Message("Your skyscrapers will earn more in later turns."),
        ),
        "publics": (
            _from_publics(after) > _from_publics(before),
            Message("Your public structures will bring more."),
        ),
        "rising_prices": (
            after.price("skyscraper").total <= before.price("skyscraper").total
            and after.skyscrapers.bit_count() <= before.skyscrapers.bit_count(),
            Message("It does not make your next skyscraper dearer."),
        ),
    }
    return {feature: words for feature, (holds, words) in claims.items() if holds}


def _earnings(city: City) -> Counter[str]:
    return _totals(city, ((home, city.towers[home].skyscraper) for home in each(city.skyscrapers)))


def _from_publics(city: City) -> Counter[str]:
    paying = ((home, each.effect) for home, each in city.publics.items() if each.when != "cost")
    return _totals(city, paying)


def _totals(city: City, sources: Iterable[tuple[Space, Effect]]) -> Counter[str]:
    """By track. One such counter exceeds another only if it has less of nothing."""
    totals: Counter[str] = Counter()
    for home, effect in sources:
        totals[effect.track] += city.total(effect, home)
    return totals


def garden_reason(table: SkygardensTable, action: Action) -> Message | None:
    """The skygarden to come that an action does most for, with what that would score."""
    before, after = table.own_city, table.choices.outcome(action).city

    def rise(space: int) -> int:
        effect = after.towers[space].skygarden
        return after.total(effect, space) - (space != action.space) * before.total(effect, space)

    hopeful = [space for space in each(after.skyscrapers) if not after.is_crowded(space)]
    space = max(hopeful, key=rise, default=None)
    if space is not None and rise(space) > 0:
        tower, then = after.towers[space], table.position.copy()
        then.cities[table.person] = after
        # As the tower's tag will show it, with what structures and tokens add.
        gains, track = upgrade_harvest(then, table.person, space).gains, tower.skygarden.track
        worth = terms.quantity(sum(gain.amount for gain in gains if gain.track == track), track)
        if space == action.space:
            return Message("As a skygarden there it would bring {worth}.", worth=worth)
        return Message(
            "Your {tower} in {place} would then bring {worth} as a skygarden.",
            tower=tower.name,
            place=terms.where(space),
            worth=worth,
        )
    if isinstance(action, Build) and action.space in hopeful:
        tower = after.towers[action.space]
        effect = effects.describe(tower.skygarden, "skygarden")
        return Message("As a skygarden: {effect}", effect=effect)
    return None
