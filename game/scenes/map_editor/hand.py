"""Brings the pointer and the keyboard's cursor to the tool that is in use."""

from game.rules.powerlines.atlas import Spot
from game.scenes.map_editor import picking, words
from game.scenes.map_editor.bench import Bench
from game.scenes.map_editor.tools.kit import tools_for
from game.scenes.map_editor.typist import MAP, Typist
from game.ui.access.controls import Pen
from game.ui.draw.rects import Point

_STEP, _FINE_STEP = 24, 4


class Hand(Pen):
    def __init__(self, bench: Bench, typist: Typist) -> None:
        self._bench, self._typist, self._input = bench, typist, bench.stage.input
        self.tools = tools_for(bench, typist)
        self.tool = self.tools["city" if bench.draft.problems else "move"]
        self._cursor: Spot | None = None
        self._dragged_to: Point | None = None
        self._panning = False
        self._dropped = False
        """The drag was given up, and the button is still down."""
        self.sought: tuple[str, ...] = ()
        """The cities of the problem that was last gone to."""

    @property
    def dragging(self) -> bool:
        """Whether a drag is under way, be it only to pan."""
        return self._dragged_to is not None

    @property
    def working(self) -> bool:
        """Whether the tool is being dragged."""
        return self.dragging and not self._panning

    @property
    def cursor(self) -> Spot:
        """Where the keyboard is on the map. One that has been left out of sight starts afresh."""
        camera = self._bench.camera
        seen = self._cursor and camera.room.inflate(60, 60).collidepoint(
            camera.place_of(self._cursor)
        )
        if self._cursor and (seen or camera.lens.glide.running):
            return self._cursor
        return camera.spot_at(camera.room.center)

    @property
    def at(self) -> Spot | None:
        """The spot at which the tool is aimed, if any."""
        attention = self._input.attention
        if self._input.using_keyboard:
            return self.cursor if attention.focused == MAP else None
        aimed = self.working if self.dragging else attention.hovered == MAP
        return self._bench.camera.spot_at(self._bench.stage.pointer) if aimed else None

    def take_up(self, tool_id: str) -> None:
        """Change to a tool."""
        self.cancel()
        self.tool, self._bench.refusal = self.tools[tool_id], ""

    def cancel(self) -> bool:
        """Drop whatever was begun. Return whether there was anything."""
        begun = self.tool.busy or self.dragging
        self.tool.cancel()
        self._dropped |= self.dragging
        self._bench.preview = self._dragged_to = None
        self.sought = ()
        return begun

    def settle(self) -> None:
        """Give up a drag whose release will never come, as after a loss of focus."""
        if self._input.attention.pressed != MAP:
            if self.dragging:
                self.cancel()
            self._dropped = False

    def tap(self, at: Point) -> None:
        self.use_at(self._bench.camera.spot_at(at))

    def press(self) -> None:
        self.use_at(self.cursor)

    def use_at(self, spot: Spot) -> None:
        """Click at a spot."""
        if not self.dragging:
            self._cursor, self.sought = spot, ()
            self.tool.tap(spot)

    def delete_here(self) -> None:
        """Delete what the tool is aimed at, whichever tool that is."""
        if (spot := self.at) and not self.cancel():
            self.tools["delete"].tap(spot)

    def stroke(self, start: Point, at: Point) -> None:
        camera = self._bench.camera
        if self._dropped:
            return
        if self._dragged_to is None:
            self._panning, self._dragged_to = not self.tool.grab(camera.spot_at(start)), start
        if self._panning:
            camera.lens.pan((at[0] - self._dragged_to[0], at[1] - self._dragged_to[1]))
        else:
            self.tool.drag(camera.spot_at(at))
        self._dragged_to = at

    def lift(self) -> None:
        at, self._dragged_to, self._dropped = self._dragged_to, None, False
        if at and not self._panning:
            self._cursor, self.sought = self._bench.camera.spot_at(at), ()
            self.tool.drop(self._cursor)

    def nudge(self, direction: Point, finely: bool) -> None:
        camera, (x, y) = self._bench.camera, self.cursor
        step = (_FINE_STEP if finely else _STEP) * camera.unit
        self.go_to(camera.rounded((x + direction[0] * step, y + direction[1] * step)))

    def step_among_cities(self, step: int) -> None:
        """Put the cursor on the next city, or the one before."""
        self._typist.finish()
        bench, names = self._bench, list(self._bench.sheet.cities)
        if names:
            here = picking.city_at(bench, self.cursor)
            index = names.index(here) + step if here else min(step, 0)
            self._input.using_keyboard = True
            self.go_to(bench.spot_of(names[index % len(names)]))

    def seek(self, cities: tuple[str, ...]) -> None:
        """Bring the first of some cities to the middle, and point them all out."""
        camera, spot = self._bench.camera, self._bench.spot_of(cities[0])
        (x, y), (middle_x, middle_y) = camera.place_of(spot), camera.room.center
        camera.lens.pan((middle_x - x, middle_y - y), jump=False)
        self._cursor, self.sought = spot, cities
        self._input.focus_next(MAP)

    def go_to(self, spot: Spot) -> None:
        """Put the cursor on a spot, and say what is there."""
        self._cursor, self._bench.refusal = spot, ""
        self._bench.camera.reveal(spot)
        self._input.focus_next(MAP)
        self._bench.stage.announce(words.thing_at(self._bench, spot), urgent=True)
