"""A line-up that is made without the set-up screen."""

from game.scenes.common.services import Services
from game.scenes.menus.setup.options import Options
from game.scenes.menus.setup.party import Party
from game.table import lineup


def quick_lineup(
    services: Services, game: str, preset: lineup.Choices, players: int
) -> lineup.Lineup:
    """Return the game's last line-up, with computers joining or leaving to make up the number."""
    options = Options(services, game)
    if not any(seat.is_person for seat in options.last.seats):
        options.last = lineup.usable(None, options.rules)
    party = Party(services.family, game, options.last)
    party.places.sort(key=lambda place: not place.seat.is_person)
    party.set_count(players)
    options.suit(players)
    listed = {key: value for key, value in options.settled.items() if key not in options.free_keys}
    return lineup.Lineup(
        seats=[place.chosen for place in party.places],
        hands=[place.hand for place in party.places],
        options=listed | preset,
        strict_undo=options.strict_undo,
    )
