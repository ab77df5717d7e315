"""Names a worse turn in Power Lines, and finds where it falls short. It tells nobody's money."""

from game.rules.powerlines import PowerLinesPosition, fuel, planning
from game.rules.powerlines.events import Built, Phase
from game.rules.powerlines.moves import Bid, Build, Open, Pass, Scrap
from game.scenes.boards.powerlines.choices import basket_of
from game.scenes.boards.powerlines.words import terms
from game.scenes.boards.powerlines.words.hints import build_in, put_in_words
from game.scenes.play.advice import Advice
from game.scenes.play.runner_up import Contrast
from game.words.message import Message, plural

_DEARER = Message("It costs ${n} more.")


def _name(better: Advice, worse: Advice) -> Message:
    position = worse.given_in
    assert isinstance(position, PowerLinesPosition)
    if cities := [move.city for move in worse.moves if isinstance(move, Build)]:
        return build_in(cities, most=len(cities))  # It may differ from the better in its last.
    return put_in_words(position, worse)[0]


def _shortfalls(better: Advice, worse: Advice) -> dict[str, Message]:
    position = better.given_in
    assert isinstance(position, PowerLinesPosition)
    if position.phase is Phase.FUEL:
        return _in_fuel(position, better, worse)
    if position.phase is Phase.BUILD:
        return _in_building(position, better, worse)
    return _in_plants(position, better, worse)


def _in_plants(position: PowerLinesPosition, better: Advice, worse: Advice) -> dict[str, Message]:
    facts = {}
    match better.moves[0], worse.moves[0]:
        case Open(ours, low), Open(theirs, high):
            if (lack := ours.powers - theirs.powers) > 0:
                facts["capacity"] = plural(
                    "It powers {n} city fewer.", "It powers {n} cities fewer.", n=lack
                )
            cheap, dear = (planning.running_cost(position.track, each) for each in (ours, theirs))
            if cheap is not None and dear is not None and dear > cheap:
                facts["running_cost"] = Message("Its fuel costs ${n} more today.", n=dear - cheap)
            if high > low:
                facts["cash"] = Message("Its bidding starts ${n} higher.", n=high - low)
        case Pass(), Open(_, bid) | Bid(bid):
            facts["cash"] = Message("Winning the plant would cost at least ${n}.", n=bid)
        case Open(), Pass():
            facts["capacity"] = Message(
                "It leaves you with plants for only {cities} this round.",
                cities=terms.cities(position.mover.capacity),
            )
        case Bid(), Pass() if auction := position.auction:
            facts["capacity"] = Message(
                "A rival may then have plant {plant} for ${n}.",
                plant=auction.plant.number,
                n=auction.bid,
            )
        case Scrap(ours), Scrap(theirs) if (lack := theirs.powers - ours.powers) > 0:
            facts["capacity"] = plural(
                "The rest would power {n} city fewer.",
                "The rest would power {n} cities fewer.",
                n=lack,
            )
    return facts


def _in_fuel(position: PowerLinesPosition, better: Advice, worse: Advice) -> dict[str, Message]:
    company, facts = position.mover, {}
    ours, theirs = basket_of(better.moves), basket_of(worse.moves)
    most, output = (
        fuel.most_output(company.plants, fuel.plus(company.stock, each)) for each in (ours, theirs)
    )
    low, high = (fuel.bill(position.track, each) or 0 for each in (ours, theirs))
    if most > output:
        facts["cities"] = plural(
            "It gives you fuel for {n} city fewer.",
            "It gives you fuel for {n} cities fewer.",
            n=most - output,
        )
    if high > low:
        facts["cash"] = _DEARER.given(n=high - low)
    if most == output and (lack := sum(ours) - sum(theirs)) > 0 and not position.is_last_round:
        facts["stock"] = plural(
            "It leaves {n} fuel token fewer for later.",
            "It leaves {n} fuel tokens fewer for later.",
            n=lack,
        )
    return facts


def _in_building(position: PowerLinesPosition, better: Advice, worse: Advice) -> dict[str, Message]:
    company, facts = position.mover, {}
    ours, theirs = ([e for e in each.events if isinstance(e, Built)] for each in (better, worse))
    most, powered = (min(company.output, len(company.cities) + len(e)) for e in (ours, theirs))
    low, high = (sum(event.lines + event.fee for event in each) for each in (ours, theirs))
    ends, would_end = (position.ends_with(len(company.cities) + len(e)) for e in (ours, theirs))
    if ends != would_end and not position.is_last_round:
        return {
            "final_count": Message("It does not end the game.")
            if ends
            else Message("It ends the game this round.")
        }
    if most > powered:
        facts["cities"] = facts["final_count"] = plural(
            "You could power {n} city fewer this round.",
            "You could power {n} cities fewer this round.",
            n=most - powered,
        )
    elif (lack := len(ours) - len(theirs)) > 0:
        facts["cities"] = plural(
            "It connects {n} city fewer.", "It connects {n} cities fewer.", n=lack
        )
    if high > low:
        facts["cash"] = _DEARER.given(n=high - low)
    return facts


CONTRAST = Contrast(_name, _shortfalls)
