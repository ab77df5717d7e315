"""What the strip along the bottom asks of a person, in each part of a turn."""

from functools import partial

from game.rules.skygardens.events import Phase
from game.rules.skygardens.grid import Space
from game.rules.skygardens.moves import Done, Upgrade
from game.scenes.boards.skygardens.choices import price_of
from game.scenes.boards.skygardens.draft import Draft, forced_moves
from game.scenes.boards.skygardens.state import SkygardensTable
from game.scenes.boards.skygardens.words import effects, previews, spoken, terms
from game.scenes.boards.skygardens.words.reasons import ENDS
from game.scenes.play.actions import Actions
from game.scenes.play.aloud import PICK_UP, PUT_DOWN
from game.scenes.play.words import Prompt
from game.ui.draw import theme
from game.words.message import Message, Span, Text, plural
from game.words.phrases import sentences


def prompt_for(table: SkygardensTable, draft: Draft, actions: Actions, name: str) -> Prompt:
    """Return what the person with this name should do."""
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
        total = price_of(table.own_city, tile)
        gains = [
            Message(
                "Each space shows what it would bring, before the price of {price}.", price=total
            ),
            Message("Spaces show their gains, before the price of {price}.", price=total),
        ]
        if not total:
            gains = [
                Message("Each space shows what it would bring."),
                Message("Spaces show their gains."),
            ]
        details: list[Text] = [
            sentences(gains[0], Message("Esc puts the tile back.")),
            gains[1],
            Message("Choose a lit space. Esc puts it back."),
        ]
        outcomes = map(table.choices.outcome, draft.targets.values())
        if loans := min((outcome.harvest.loans for outcome in outcomes), default=0):
            details = [previews.loan_notice(loans, table.own_city)]
        action = draft.considered(table.hovered)
        if action and not table.choices.outcome(action).lines:
            details = _warnings(
                Message(
                    "Both its lines are blocked: building there activates nothing, and ends your "
                    "turn."
                ),
                Message("Both lines are blocked: your turn would end at once."),
            )
        return Prompt(
            Message("{name}, place your {tile}", name=name, tile=terms.title(tile)),
            details,
            aloud=lambda: PUT_DOWN,
        )
    if not table.choices.upgrades:
        drag = Message("Drag a skyscraper or a public structure onto an empty space.")
        return Prompt(
            Message("{name}, choose a tile to build", name=name),
            [drag, Message("Drag a tile into your city.")],
            aloud=lambda: PICK_UP,
        )
    total = table.own_city.price("upgrade").total
    price = terms.CASH, str(total)
    priced: list[Text] = [
        Message(
            "Drag a tile into your city, or click a skyscraper to make it a skygarden for {price}.",
            price=price,
        ),
        Message("Drag a tile in, or click a skyscraper to upgrade it for {price}.", price=price),
    ]
    free = Message("Drag a tile in, or click a skyscraper to upgrade it for free.")
    return Prompt(
        Message("{name}, build or upgrade", name=name),
        priced if total else [free],
        aloud=lambda: sentences(
            PICK_UP,
            Message(
                "Or go back to a skyscraper of yours with Shift+Tab, to upgrade it for {price}.",
                price=terms.quantity(total, "cash"),
            )
            if total
            else Message(
                "Or go back to a skyscraper of yours with Shift+Tab, to upgrade it for free."
            ),
        ),
    )


def _upgrade(
    table: SkygardensTable, draft: Draft, actions: Actions, name: str, space: Space
) -> Prompt:
    city, move = table.own_city, Upgrade(space)
    price = city.price("upgrade").total
    cost = plural("It costs {n} Ecoin.", "It costs {n} Ecoins.", n=price)
    details: list[Text] = [
        plural(
            "It costs {n} Ecoin, and stops working as a skyscraper.",
            "It costs {n} Ecoins, and stops working as a skyscraper.",
            n=price,
        ),
        cost,
    ]
    if not price:
        details = [
            Message("It is free, and stops working as a skyscraper."),
            Message("It is free."),
        ]
    if loans := table.choices.outcome(move).harvest.loans:
        notice = previews.loan_notice(loans, city)
        details = [
            sentences(cost, notice),
            notice,
            plural(
                "It costs {n} Ecoin: {loans}.",
                "It costs {n} Ecoins: {loans}.",
                n=price,
                loans=terms.quantity(loans, "loans"),
            ),
        ]
    return Prompt(
        Message("{name}, upgrade your {tile}?", name=name, tile=terms.title(city.towers[space])),
        details,
        main=(Message("Upgrade"), partial(actions.commit, move)),
        secondary=(Message("Not now"), draft.put_back),
        aloud=lambda: sentences(
            spoken.action(table, move), Message("Enter upgrades it, and Esc leaves it.")
        ),
    )


def _forced(table: SkygardensTable, name: str) -> Prompt:
    """The table is about to play on by itself, so there is no button."""
    line = table.choices.lines[0].line
    if table.position.phase is Phase.USE:
        return Prompt(
            Message("{name}, {line} is done", name=name, line=line.name),
            [Message("No tower in it has anything left to do.")],
        )
    details: list[Text] = [
        Message("No tower in it can act, so it is taken for you."),
        Message("It is taken for you."),
    ]
    return Prompt(Message("{name}, only {line} is open", name=name, line=line.name), details)


def _line(table: SkygardensTable, draft: Draft, name: str) -> Prompt:
    choices = table.choices.lines
    best = draft.suggested_line
    title = (
        Message("{name}, choose the row or the column", name=name)
        if len(choices) > 1
        else Message("{name}, only {line} is open", name=name, line=best.line.name)
    )
    details: list[Text] = [
        Message("The line that you take is blocked for everyone until the round ends."),
        Message("It is then blocked for everyone."),
    ]
    if table.position.turns_to_follow == 0:
        details = [ENDS]
    if draft.tower_by_tower:
        title = Message("{name}, take a line, to use tower by tower", name=name)
        details = [
            Message("Then click its towers one by one, in any order."),
            Message("Then click its towers."),
        ]
    pace = Message("All at once") if draft.tower_by_tower else Message("Tower by tower")
    return Prompt(
        title,
        details,
        main=(Message("Take {line}", line=best.line.name), partial(draft.take, best)),
        secondary=(pace, draft.toggle_tower_by_tower) if any(c.has_uses for c in choices) else None,
        aloud=lambda: sentences(
            *map(spoken.choice, choices),
            Message("Shift+Tab reaches each line.") if choices[1:] else None,
        ),
    )


def _offer(
    table: SkygardensTable, draft: Draft, actions: Actions, name: str, space: Space
) -> Prompt:
    tower = table.own_city.towers[space]
    effect = tower.skyscraper
    title = Message("{name}, use the marked {tower}?", name=name, tower=tower.name)
    pay = (
        Message("Pay {pay}", pay=effect.pay),
        partial(actions.commit, *table.choices.lines[0].offers[space]),
    )
    decline = Message("No, thanks"), draft.decline
    yields = terms.quantity(table.own_city.total(effect, space), effect.track)
    main, secondary = (decline, pay) if draft.suggests_declining else (pay, decline)
    if not draft.paying_is_futile:
        details: list[Text] = [effects.describe(effect, "skyscraper")]
        puts = effect.verb == "put"
        details.append(
            Message("It would put {gain} on spaces.", gain=yields)
            if puts
            else Message("It would gain {gain}.", gain=yields)
        )
        return Prompt(title, details, main=main, secondary=secondary)
    wordings = [
        Message(
            "This is your last turn: the {gain} that it puts down would never be claimed.",
            gain=yields,
        ),
        Message("Your last turn: too late to claim."),
    ]
    if table.position.turns_to_follow:
        wordings = [
            Message(
                "This is probably your last turn: the {gain} that it puts down would never be "
                "claimed.",
                gain=yields,
            ),
            Message("Probably your last turn: too late to claim."),
        ]
    details = _warnings(*wordings, Message("Too late to claim its points."))
    return Prompt(title, details, main=main, secondary=secondary)


def _use(table: SkygardensTable, draft: Draft, actions: Actions, name: str) -> Prompt:
    choice = table.choices.lines[0]
    if draft.question is not None:
        return _offer(table, draft, actions, name, draft.question)
    title = Message("{name}, use your towers in {line}", name=name, line=choice.line.name)
    keys = Message("Shift+Tab reaches them, and Enter uses one.")
    details: list[Text] = [
        Message("Click them in any order. Each works once."),
        Message("Click them in any order."),
    ]
    if choice.free == (Done(),):
        return Prompt(title, details, main=(Message("End turn"), draft.use_the_rest))
    skip = Message("Skip the rest"), partial(actions.commit, Done())
    return Prompt(
        title,
        details,
        main=(
            Message("Use free ones") if choice.offers else Message("Use the rest"),
            draft.use_the_rest,
        ),
        secondary=skip,
        aloud=lambda: keys,
    )


def _warnings(*wordings: Message) -> list[Text]:
    return [(Span(words, theme.LOSS),) for words in wordings]


def _repayment(table: SkygardensTable, draft: Draft, actions: Actions, name: str) -> Prompt:
    move = draft.repayment
    price = terms.quantity(table.own_city.price("repay").total, "cash")
    return Prompt(
        Message("{name}, settle your loans", name=name),
        [
            Message("Each costs {price} to repay, or 1 point to keep.", price=price),
            Message("Each costs {price}, or 1 point.", price=price),
        ],
        main=(
            Message("Repay {loans}", loans=move.loans) if move.loans else Message("Repay none"),
            partial(actions.commit, move),
        ),
        aloud=partial(spoken.repayment, table.own_city, move.loans),
    )
