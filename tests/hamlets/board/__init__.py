"""The board of Hamlets."""

from game.rules.components import load
from game.scenes.boards.box import GameBox, OptionWords, Pace
from game.scenes.common.vistas import Vista
from game.table.journey.towns import stops_of
from game.table.lesson import Lesson
from game.ui.draw import theme
from game.words.message import Message
from tests.hamlets.board.view import DESIGN

BOX = GameBox(
    tagline=Message("Fill a street"),
    blurb=Message("Take a house in every round. The fullest street wins."),
    pace=Pace(table=1, person=1, computer=0),
    cover=Vista(theme.DAYLIGHT.sky, lambda painting, seen: painting.fill(seen, theme.PAPER_DEEP)),
    options={
        "short": OptionWords(
            Message("Length"),
            {
                False: (Message("Full"), Message("Fourteen rounds.")),
                True: (Message("Short"), Message("Seven rounds.")),
            },
        )
    },
    load_board=lambda: DESIGN,
    lesson=load(__name__, "lesson.toml", Lesson),
    stops=stops_of(
        "hamlets",
        __name__,
        {"cottages": lambda position, seat: sum(house < 3 for house in position.streets[seat])},
    ),
)
