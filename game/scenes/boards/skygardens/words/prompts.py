"""What the strip along the bottom asks of a person, in each part of a turn."""

from functools import partial

from game.rules.skygardens.components import Public
from game.rules.skygardens.events import Phase
from game.rules.skygardens.grid import NAMES, Space
from game.rules.skygardens.moves import Done, Upgrade
from game.scenes.boards.skygardens.draft import Draft, forced_moves
from game.scenes.boards.skygardens.state import SkygardensTable
from game.scenes.boards.skygardens.words import previews, terms
from game.scenes.play.actions import Actions
from game.scenes.play.words import Prompt
from game.ui.draw import theme
from game.ui.text.typography import Span, Text


def prompt_for(table: SkygardensTable, draft: Draft, actions: Actions, name: str) -> Prompt:
    match table.position.phase:
        case Phase.LINE | Phase.USE if forced_moves(table.choices):
            return _forced(table, name)
        case Phase.LINE:
            return _line(table, draft, name)
        case Phase.USE:
            return _use(table, draft, actions, name)
        case Phase.REPAY:
            return _repayment(table, draft, actions, name)
    if draft.chosen is not None:
        return _upgrade(table, draft, actions, name, draft.chosen)
    return _action(table, draft, name)


def _action(table: SkygardensTable, draft: Draft, name: str) -> Prompt:
    if tile := draft.tile:
        total = table.own_city.price("public" if isinstance(tile, Public) else "skyscraper").total
        paid = f", before the price of {total}" if total else ""
        details: list[Text] = [
            f"Each space shows what it would bring{paid}. Esc puts the tile back.",
            f"Spaces show their gains{paid}.",
            "Choose a lit space. Esc puts it back.",
        ]
        outcomes = map(table.choices.outcome, draft.targets.values())
        if loans := min((outcome.harvest.loans for outcome in outcomes), default=0):
            details = [previews.loan_notice(loans, table.own_city)]
        action = draft.considered(table.hovered)
        if action and not table.choices.outcome(action).lines:
            details = _warnings(
                f"Both lines of {NAMES[action.space]} are blocked: building there activates "
                "nothing, and ends your turn.",
                "Both lines are blocked: your turn would end at once.",
            )
        return Prompt(f"{name}, place your {terms.title(tile)}", details)
    if not table.choices.upgrades:
        drag = "Drag a skyscraper or a public structure onto an empty space."
        return Prompt(f"{name}, choose a tile to build", [drag, "Drag a tile into your city."])
    total = table.own_city.price("upgrade").total
    price = (terms.CASH, f"{total}.") if total else ("free.",)
    return Prompt(
        f"{name}, build or upgrade",
        [
            (
                "Drag a tile into your city, or click a skyscraper to make it a skygarden for ",
                *price,
            ),
            ("Drag a tile in, or click a skyscraper to upgrade it for ", *price),
        ],
    )


def _upgrade(
    table: SkygardensTable, draft: Draft, actions: Actions, name: str, space: Space
) -> Prompt:
    city, move = table.own_city, Upgrade(space)
    cost = f"It costs {terms.quantity(city.price('upgrade').total, 'cash')}"
    details: list[Text] = [f"{cost}, and stops working as a skyscraper.", f"{cost}."]
    if loans := table.choices.outcome(move).harvest.loans:
        notice = previews.loan_notice(loans, city)
        details = [f"{cost}. {notice}", notice, f"{cost}: {terms.quantity(loans, 'loans')}."]
    return Prompt(
        f"{name}, upgrade your {terms.title(city.towers[space])}?",
        details,
        main=("Upgrade", partial(actions.commit, move)),
        secondary=("Not now", draft.put_back),
    )


def _forced(table: SkygardensTable, name: str) -> Prompt:
    """The table is about to play on by itself, so there is no button."""
    line = table.choices.lines[0].line
    if table.position.phase is Phase.USE:
        return Prompt(f"{name}, {line} is done", ["No tower in it has anything left to do."])
    details: list[Text] = [
        "No tower in it can act, so it is taken for you.",
        "It is taken for you.",
    ]
    return Prompt(f"{name}, only {line} is open", details)


def _line(table: SkygardensTable, draft: Draft, name: str) -> Prompt:
    choices = table.choices.lines
    best = choices[0]
    title = "choose the row or the column" if len(choices) > 1 else f"only {best.line} is open"
    details: list[Text] = [
        "The line that you take is blocked for everyone until the round ends.",
        "It is then blocked for everyone.",
    ]
    if draft.tower_by_tower:
        title = "take a line, to use tower by tower"
        details = ["Then click its towers one by one, in any order.", "Then click its towers."]
    pace = "All at once" if draft.tower_by_tower else "Tower by tower"
    return Prompt(
        f"{name}, {title}",
        details,
        main=(f"Take {best.line}", partial(draft.take, best)),
        secondary=(pace, draft.toggle_tower_by_tower) if any(c.has_uses for c in choices) else None,
    )


def _offer(
    table: SkygardensTable, draft: Draft, actions: Actions, name: str, space: Space
) -> Prompt:
    tower = table.own_city.towers[space]
    effect = tower.skyscraper
    title = f"{name}, use your {tower.name} on {NAMES[space]}?"
    pay = f"Pay {effect.pay}", partial(actions.commit, *table.choices.lines[0].offers[space])
    decline = "No, thanks", draft.decline
    yields = terms.quantity(table.own_city.total(effect, space), effect.track)
    if not draft.paying_is_futile:
        details: list[Text] = [terms.describe(effect, "skyscraper")]
        details.append(f"It would {effect.verb} {yields}{' on spaces' * (effect.verb == 'put')}.")
        return Prompt(title, details, main=pay, secondary=decline)
    last = "probably your last turn" if table.position.turns_to_follow else "your last turn"
    details = _warnings(
        f"This is {last}: the {yields} that it puts down would never be claimed.",
        f"{last.capitalize()}: too late to claim.",
        "Too late to claim its points.",
    )
    return Prompt(title, details, main=decline, secondary=pay)


def _use(table: SkygardensTable, draft: Draft, actions: Actions, name: str) -> Prompt:
    choice = table.choices.lines[0]
    if draft.question is not None:
        return _offer(table, draft, actions, name, draft.question)
    title = f"{name}, use your towers in {choice.line}"
    details: list[Text] = ["Click them in any order. Each works once.", "Click them in any order."]
    if choice.free == (Done(),):
        return Prompt(title, details, main=("End turn", draft.use_the_rest))
    skip = "Skip the rest", partial(actions.commit, Done())
    return Prompt(
        title,
        details,
        main=("Use free ones" if choice.offers else "Use the rest", draft.use_the_rest),
        secondary=skip,
    )


def _warnings(*wordings: str) -> list[Text]:
    return [(Span(words, theme.LOSS),) for words in wordings]


def _repayment(table: SkygardensTable, draft: Draft, actions: Actions, name: str) -> Prompt:
    move = draft.repayment
    price = terms.quantity(table.own_city.price("repay").total, "cash")
    return Prompt(
        f"{name}, settle your loans",
        [f"Each costs {price} to repay, or 1 point to keep.", f"Each costs {price}, or 1 point."],
        main=(f"Repay {move.loans or 'none'}", partial(actions.commit, move)),
    )
