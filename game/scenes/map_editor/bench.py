"""The workbench: the map being edited, how it is seen, and the one way in which it changes."""

from game.rules.powerlines.atlas import Map, Spot
from game.rules.powerlines.map_problems import Problem
from game.scenes.boards.powerlines.views.map.geography import Geography, projected
from game.scenes.map_editor.camera import EditorCamera
from game.scenes.map_editor.draft import Draft
from game.scenes.map_editor.regions import Regions
from game.scenes.map_editor.signs import Signs
from game.scenes.map_editor.tracing import Tracing
from game.ui.memo import Latest, Same
from game.ui.stage import Stage
from game.words.message import Text

_RENAMED = 2
"""An edit takes one name away and brings one, at most. More make it another map altogether."""
_LARGE = 100
"""In cities."""
_FRAMES_TO_SHOW = 2


class Bench:
    """Tools and views share it, and none of them gets the scene."""

    def __init__(self, stage: Stage, draft: Draft) -> None:
        self.stage, self.draft = stage, draft
        self.camera, self.regions = EditorCamera(stage.motion, draft.sheet), Regions(draft.sheet)
        self.preview: Map | None = None
        """The map as a drag that is under way would leave it."""
        self.moved_tracing: Tracing | None = None
        """The traced picture, likewise."""
        self.refusal: Text = ""
        """Why the last thing that was tried did not happen."""
        self.problems, self._settled = draft.problems, draft.sheet
        """Those that are on show. Whatever acts on them asks the draft."""
        self._frames_to_check = 0
        self._signs, self._geography = Latest[Signs](), Latest[Geography]()

    def settle(self) -> None:
        """Check the map. An edit of a large, sound one is shown first, and then checked."""
        if self.draft.sheet is not self._settled:
            self._settled, self._frames_to_check = self.draft.sheet, _FRAMES_TO_SHOW
        if self._frames_to_check and self.is_large and not self.problems:
            self._frames_to_check -= 1
            self.stage.refresh()
        else:
            self.problems, self._frames_to_check = self.draft.problems, 0

    @property
    def is_large(self) -> bool:
        """Whether the work of an edit must be spread over several frames."""
        return len(self.draft.sheet.cities) >= _LARGE

    @property
    def sheet(self) -> Map:
        """The map that is on show."""
        return self.preview or self.draft.sheet

    @property
    def tracing(self) -> Tracing | None:
        """The traced picture that is on show."""
        return self.moved_tracing or self.draft.tracing

    @property
    def signs(self) -> Signs:
        """Where its towns, names and costs are."""
        camera = self.camera
        key = Same(self.sheet), camera.projection, camera.zoom, camera.scale
        return self._signs.get(key, lambda: Signs(self.sheet, camera))

    @property
    def geography(self) -> Geography:
        """The shapes of the land, as of the last finished edit."""
        sheet, projection = self.draft.sheet, self.camera.projection
        return self._geography.get((Same(sheet), projection), lambda: projected(sheet, projection))

    def spot_of(self, city: str) -> Spot:
        """Return where a city is on the map."""
        return self.sheet.cities[city].x, self.sheet.cities[city].y

    def place_of(self, problem: Problem) -> tuple[str, ...]:
        """Return the cities at which a problem shows. One of the whole map has none."""
        return problem.cities if problem.link is None else self.draft.sheet.links[problem.link][:2]

    def change(self, sheet: Map, told: Text = "", amend: bool = False) -> None:
        """Make one step of undo, unless nothing would change. `told` is for a screen reader."""
        before, self.preview = self.draft.sheet, None
        if sheet != before:
            self.draft.change(sheet, amend)
            self.stage.sounds.play("place")
            self.stage.announce(told)
            self._follow(before)

    def undo(self) -> None:
        """Take a step back."""
        before = self.draft.sheet
        self.draft.undo()
        self._follow(before)

    def redo(self) -> None:
        """Take a step forward again."""
        before = self.draft.sheet
        self.draft.redo()
        self._follow(before)

    def refuse(self, reason: Text) -> None:
        """Say why something cannot be done."""
        self.refusal = reason
        self.stage.sounds.play("refuse")

    def _follow(self, before: Map) -> None:
        sheet = self.draft.sheet
        if len(before.cities.keys() ^ sheet.cities.keys()) > _RENAMED:
            self.camera.turn_to(sheet)
            self.regions = Regions(sheet)
        else:
            self.camera.lens.automatic = False  # Or each new city would shift the view.
            self.regions.follow(sheet)
