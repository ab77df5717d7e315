"""Where each player stands in this round's auctions."""

from collections.abc import Sequence

from game.rules.events import Event
from game.rules.powerlines.auction import Auction
from game.rules.powerlines.components import Plant
from game.rules.powerlines.events import Offered, Passed, Sold
from game.scenes.boards.powerlines.draft import Orders
from game.scenes.boards.powerlines.state import PowerLinesTable
from game.scenes.boards.powerlines.views.saleroom import Bidder
from game.words.message import Message, in_context
from game.words.phrases import dollars

_IN = in_context("a bidder", "in")


def bidders_for(plant: Plant | None, table: PowerLinesTable, orders: Orders) -> list[Bidder]:
    """Return every player as a bidder for the plant on the block."""
    auction, events = table.shown.auction, table.events_of_round()
    bids = {e.seat: e.bid for e in events if isinstance(e, Offered) and e.plant == plant}
    bidders = []
    for seat, player in enumerate(table.players):
        leads = auction is not None and seat == auction.highest
        status, is_in = _status(
            seat, [event for event in events if event.seat == seat], auction, orders
        )
        outbid_at = None if leads else bids.get(seat)
        bidders.append(Bidder(player, status, is_in, leads, seat == table.acting, outbid_at))
    return bidders


def _status(
    seat: int, own: Sequence[Event], auction: Auction | None, orders: Orders
) -> tuple[list[Message], bool]:
    """Wordings of where a player stands, and whether they can still buy this plant."""
    if auction and seat == auction.highest:
        return [Message("leads: ${bid}", bid=auction.bid), dollars(auction.bid)], True
    if bought := [event.plant.number for event in own if isinstance(event, Sold)]:
        return [
            Message("bought plant {plant}", plant=bought[0]),
            Message("got plant {plant}", plant=bought[0]),
            in_context("a bidder", "bought"),
        ], False
    if any(isinstance(event, Passed) and event.plant is None for event in own):
        return [Message("buys no plant"), in_context("a bidder", "passed")], False
    if auction is None:
        return [Message("may bid"), _IN], True
    if seat not in auction.bidders:
        return [Message("dropped out"), in_context("a bidder", "out")], False
    if (auction.plant, seat) in orders.limits:
        return [Message("has a limit"), in_context("a bidder", "limit"), _IN], True
    return [Message("still in"), _IN], True
