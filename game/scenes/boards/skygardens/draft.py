"""Turns clicks and drops into moves, and wrong attempts into the rules' reasons."""

from functools import partial

from game.rules.position import Move
from game.rules.skygardens import scoring
from game.rules.skygardens.components import Public, Tile, Tower
from game.rules.skygardens.events import Phase
from game.rules.skygardens.grid import SPACES, Line, Space
from game.rules.skygardens.moves import Build, Done, Repay, Upgrade, Use
from game.scenes.boards.skygardens.choices import Action, Activation, Choices, likeliest_build
from game.scenes.boards.skygardens.state import SkygardensTable
from game.scenes.boards.skygardens.views.faces import carried_face
from game.scenes.play.actions import Actions
from game.ui.access.controls import Control, Piece
from game.ui.draw.rects import Point
from game.words.message import Message


class Draft:
    def __init__(self, table: SkygardensTable, actions: Actions) -> None:
        self._table, self._actions = table, actions

        self.chosen: Space | None = None
        """The skyscraper whose upgrade is being considered."""

        self.tower_by_tower = False
        """For this turn, the player wants to use each skyscraper themselves."""

        self._declined: set[Space] = set()
        self._repayment: int | None = None

    @property
    def tile(self) -> Tile | None:
        """What has been picked up. A tile is the key of its own control in the supply."""
        held = self._table.carried
        return held if isinstance(held, Tower | Public) else None

    @property
    def targets(self) -> dict[Space, Build]:
        """Where the tile in the hand may go."""
        return self._table.choices.builds.get(self.tile, {}) if self.tile else {}

    @property
    def repayment(self) -> Repay:
        """The best, until the player picks another."""
        if self._repayment is None:
            return Repay(scoring.best_repayment(self._table.own_city))
        return Repay(self._repayment)

    @property
    def unanswered(self) -> list[Space]:
        """The priced skyscrapers of the line about which the player is still to be asked."""
        if self._table.position.phase is not Phase.USE:
            return []
        return [s for s in self._table.choices.lines[0].offers if s not in self._declined]

    @property
    def question(self) -> Space | None:
        """The skyscraper whose price is on offer. Tower by tower, the free ones come first."""
        if not (spaces := self.unanswered):
            return None
        waits = self.tower_by_tower and self._table.choices.lines[0].free != (Done(),)
        return None if waits else spaces[0]

    @property
    def paying_is_futile(self) -> bool:
        """Whether the question is about tokens that there will be no turn to claim."""
        if (space := self.question) is None:
            return False
        table = self._table
        return table.own_city.towers[space].skyscraper.verb == "put" and table.position.is_last_turn

    @property
    def suggested_line(self) -> Activation:
        """The line that is pointed out, or else the one that yields most."""
        lines, advice = self._table.choices.lines, self._table.advice
        return next((c for c in lines if advice and c.free[0] == advice.moves[0]), lines[0])

    @property
    def suggests_declining(self) -> bool:
        """Whether the main button passes over the price that is on offer. It follows a hint."""
        space, advice = self.question, self._table.advice
        if space is None or advice is None or self._table.directed:
            return self.paying_is_futile
        return Use(space) not in advice.moves

    def considered(self, hovered: object) -> Action | None:
        """The action that the player is about to make."""
        if self.chosen is not None:
            return Upgrade(self.chosen)
        return next(
            (move for move in self.targets.values() if move == hovered), self._table.put_down
        )

    def lines_on_offer(self, hovered: object) -> list[Activation]:
        """The lines soon to be chosen from. The one pointed at, or the suggested, is first."""
        table = self._table
        if table.is_asked(Phase.LINE, Phase.USE):
            best = self.suggested_line
            return sorted(table.choices.lines, key=lambda c: (c.line != hovered, c is not best))
        action = self.considered(hovered) if table.viewed == table.person else None
        return table.choices.outcome(action).lines if action else []

    def start_afresh(self) -> None:
        """The position has changed."""
        self.chosen = self._repayment = None
        if self._table.position.phase is not Phase.USE:
            self.tower_by_tower = False
            self.reopen_questions()

    def reopen_questions(self) -> None:
        """Ask again about the prices that were declined."""
        self._declined.clear()

    def offer(self, control: Control, tile: Tile) -> None:
        """Let a tile be picked up from the supply, or make it say why not."""
        table = self._table
        if tile in table.choices.builds:
            face = carried_face(tile, table.layout.plan.zoom)
            control.piece = Piece(face, control.rect.center, self._lift, partial(self._miss, tile))
            control.preferred = self.chosen is None
        else:
            move = likeliest_build(table.own_city, tile)
            control.on_tap, control.stuck = partial(self.refuse, move), True

    def touch(self, space: Space) -> None:
        """A click on a space of the player's own city."""
        table = self._table
        if table.position.phase is Phase.USE:
            self._attempt(Use(space))
        elif space == self.chosen:
            self._actions.commit(Upgrade(space))
        elif space in table.choices.upgrades:
            self.chosen = space
            self._actions.play_sound("lift")
            self._actions.ignore_second_click()
        elif self.chosen is not None and not table.own_city.tile_on(space):
            self.put_back()
        elif table.position.phase is Phase.ACTION and not table.own_city.tile_on(space):
            self._actions.refuse(Message("First pick up a tile on the right."))
        else:
            self.put_back()
            self.refuse(Upgrade(space))

    def put_back(self) -> None:
        """Stop considering an upgrade."""
        self.chosen = None

    def take(self, choice: Activation) -> None:
        """Activate a line, and use what needs no decision unless the player wants to."""
        self._actions.commit(*choice.certain[: 1 if self.tower_by_tower else None])

    def use_the_rest(self) -> None:
        """Collect what is free. The turn goes on if there is a price to ask about."""
        choice = self._table.choices.lines[0]
        self.tower_by_tower = False
        if moves := choice.certain if self.unanswered else choice.free:
            self._actions.commit(*moves)
        else:
            self._actions.ignore_second_click()

    def decline(self) -> None:
        """Pass over the price that is on offer."""
        space, *others = self.unanswered
        if others:
            self._declined.add(space)
            self._actions.ignore_second_click()
        else:
            self._actions.commit(*self._table.choices.lines[0].free)

    def touch_line(self, line: Line) -> None:
        """A click on a line that is not on offer."""
        position, table = self._table.position, self._table
        if line in position.blocked:
            name = table.players[position.blocked[line]].name
            self._actions.refuse(
                Message(
                    "{name} has blocked {line} until the round ends.", name=name, line=line.name
                )
            )
        elif position.phase is Phase.LINE:
            self._actions.refuse(
                Message("Only the row and the column of your tile can be activated.")
            )
        else:
            self._actions.refuse(
                Message("A line is activated once you have built or upgraded in it.")
            )

    def toggle_tower_by_tower(self) -> None:
        """Swap between using a line all at once and tower by tower."""
        self.tower_by_tower = not self.tower_by_tower

    def choose_repayment(self, loans: int) -> None:
        """Set how many loans would be repaid."""
        self._repayment = loans

    def refuse(self, move: Move) -> None:
        """Say why a move cannot be made now."""
        table = self._table
        # The rules' reason would speak of ending the turn, which no button then says.
        if table.position.phase is not Phase.USE or isinstance(move, Use):
            self._actions.refuse(table.objection(move) or Message("That cannot be done now."))
        elif (space := self.question) is None:
            self._actions.refuse(
                Message(
                    "First use your towers in {line}, or skip them.",
                    line=table.choices.lines[0].line.name,
                )
            )
        else:
            self._actions.refuse(
                Message(
                    "First say whether you pay for your {tower}.",
                    tower=table.own_city.towers[space].name,
                )
            )

    def _attempt(self, move: Move) -> None:
        if self._table.objection(move):
            self.refuse(move)
        else:
            self._actions.commit(move)

    def _lift(self) -> None:
        self.put_back()
        self._actions.look_back()

    def _miss(self, tile: Tile, point: Point) -> None:
        plan = self._table.layout.plan
        space = next((space for space in SPACES if plan.site(space).collidepoint(point)), None)
        reason = None if space is None else self._table.objection(Build(tile, space))
        self._actions.refuse(reason or Message("That goes on an empty space of your city."))


def forced_moves(options: Choices) -> tuple[Move, ...]:
    """A line is taken without asking only if there is no other, and nothing in it to use."""
    if len(options.lines) == 1 and not options.lines[0].has_uses:
        return options.lines[0].free
    return (Repay(0),) if options.position.legal_moves() == [Repay(0)] else ()
