"""The home screen's cards for games that can be continued."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from functools import partial

from pygame import FRect

from game.scenes.common.dialogs import tell
from game.scenes.common.faces import draw_huddle
from game.scenes.common.moments import describe_moment
from game.scenes.common.players import Player
from game.scenes.common.rounds import round_words
from game.scenes.common.services import Services
from game.scenes.menus.facts import title_of
from game.table.storage.store import Opened, Unopenable
from game.ui import widgets
from game.ui.canvas import Canvas
from game.ui.draw import rects
from game.ui.draw.art import Sprite
from game.ui.stage import Stage
from game.ui.text import styles
from game.words.message import Message, Text
from game.words.phrases import listed, sentences

Offer = Opened | Unopenable

_MOST = 3
_NARROWEST, _WIDEST = 380, 660
_FACE = 44


def worth_offering(saves: Iterable[Offer]) -> list[Offer]:
    """A save that will not open is mentioned only while no later game is in progress."""
    offers: list[Offer] = []
    for index, save in enumerate(saves):
        if index == 0 or isinstance(save, Opened):
            offers.append(save)
        if len(offers) == _MOST:
            break
    return offers


def draw_offers(canvas: Canvas, services: Services, offers: Sequence[Offer], row: FRect) -> None:
    """Draw as many as fit in a row."""
    count = min(len(offers), int(row.w // _NARROWEST))
    row = rects.centred(min(row.w, _WIDEST * count), row.h, row.center)
    for index, card in enumerate(rects.columns(row, count, gap=14)):
        canvas.paper(card)
        _draw_offer(canvas, services, index, offers[index], rects.inset(card, 12, 10))


def _draw_offer(canvas: Canvas, services: Services, index: int, offer: Offer, rect: FRect) -> None:
    button, rect = rects.cut_right(rect, 144 if rect.w > 560 else 92, gap=8)
    if isinstance(offer, Unopenable):
        canvas.picture(Sprite("icons/warning", 32), (rect.x + _FACE / 2, rect.centery))
        pictured = rect.x + _FACE
        titles: list[Text] = [
            Message("A saved game cannot be opened"),
            Message("A save will not open"),
        ]
        details: list[Text] = [Message("The file has been left as it is.")]
        why = partial(_explain, services.stage, offer)
        with canvas.grouped(titles[0]):
            widgets.button(canvas, ("why", index), button, Message("Why?"), why)
    else:
        players = [Player.of(seat) for seat in offer.match.seats]
        mover = offer.match.position.to_move or 0
        in_turn = players[mover:] + players[:mover]
        size = _FACE if rect.w > 340 else 36
        pictured = draw_huddle(canvas, in_turn, rect.midleft, size, rect.w * 0.32)
        titles, details = _summary(offer)
        resume = partial(services.go.resume, offer)
        with canvas.grouped(titles[0]):
            widgets.button(
                canvas, ("continue", index), button, Message("Continue"), resume, widgets.MAIN
            )
    _, rect = rects.cut_left(rect, pictured - rect.x, gap=10)
    for choices, y, style in (
        (titles, rect.y + 11, styles.ITEM),
        (details, rect.bottom - 10, styles.SMALL_MUTED),
    ):
        canvas.text(canvas.first_fitting(choices, style, rect.w), (rect.x, y), style, room=rect.w)


def _explain(stage: Stage, save: Unopenable) -> None:
    words = sentences(save.cause, Message("It is kept as {path}", path=str(save.path)))
    tell(stage, Message("This save cannot be opened"), words)


def _summary(opened: Opened) -> tuple[list[Text], list[Text]]:
    """A saved game's title and details, each from the fullest wording to the shortest."""
    match = opened.match
    bare = title_of(match.save.game, match.save.title)
    title = round_words(match.save.game).saved_game.given(title=bare, number=match.position.round)
    mover = match.seats[match.position.to_move or 0].shown_name
    names = listed([seat.shown_name for seat in match.seats])
    when = describe_moment(match.save.updated.astimezone(), datetime.now().astimezone())
    if opened.recovered:
        when = Message("from its previous copy")
    return (
        [Message("{title}: {mover} to play", title=title, mover=mover), title, bare],
        [Message("{names} · {when}", names=names, when=when), when],
    )
