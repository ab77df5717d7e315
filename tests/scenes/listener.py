"""A player who cannot see: it presses keys, and knows only the tree and what is announced."""

import re

import pygame

ARROWS = {
    "above": pygame.K_UP,
    "to the left": pygame.K_LEFT,
    "to the right": pygame.K_RIGHT,
    "below": pygame.K_DOWN,
}


class Listener:
    def __init__(self, robot):
        robot.stop_painting()
        robot.stage.motion.speed = 1000
        self._robot, self.heard, self.presses = robot, robot.listen(), 0
        self._frame = self._tree = None

    @property
    def tree(self):
        if self._frame is not self._robot.app.canvas:
            self._frame, self._tree = self._robot.app.canvas, self._robot.tree
        return self._tree

    @property
    def focus(self):
        """The name of what has the focus, if anything has."""
        focus = self.tree.focus
        return focus.name if focus else ""

    def press(self, key, modifiers=0):
        """Return what is announced before the table next comes to rest."""
        before = len(self.heard)
        self.presses += 1
        kinds = pygame.KEYDOWN, pygame.KEYUP
        self._robot.send(*(pygame.Event(kind, key=key, mod=modifiers) for kind in kinds))
        quiet = 0
        while quiet < 2:
            # In long strides, since nobody watches the banners fade.
            quiet = 0 if self._robot.send(dt=10) else quiet + 1
        return " ".join(self.heard[before:])

    def enter(self):
        return self.press(pygame.K_RETURN)

    def tab_to(self, pattern, back=False):
        passed = []
        while not re.search(pattern, focus := self.focus):
            assert len(passed) < 120, f"Tab finds no {pattern!r} among {passed}"
            passed.append(focus)
            self.press(pygame.K_TAB, pygame.KMOD_SHIFT * back)

    def choose(self, pattern, back=False):
        self.tab_to(pattern, back)
        return self.enter()

    def offered(self, pattern):
        """The names of what can be used, as a screen reader's list of controls has them."""
        return [n.name for n in self.tree.nodes if not n.disabled and re.search(pattern, n.name)]

    def question(self):
        """The latest prompt that was announced, without the name that opens it."""
        asked = (re.match(r"(?:Player \d|Ana|Grandpa), (.*)", words) for words in self.heard[::-1])
        return next(match[1] for match in asked if match)


def townwright(player, question):
    if not re.match("pick two|this is your last", question):
        player.enter()
    elif buildings := player.offered(r"You can take it with .* Costs"):
        cell = re.compile(r"row (\d), column (\d)")
        row, column = map(int, cell.search(buildings[0]).groups())
        player.tab_to(cell)
        now_row, now_column = map(int, cell.search(player.focus).groups())
        for _ in range(abs(row - now_row)):
            player.press(pygame.K_DOWN if row > now_row else pygame.K_UP)
        for _ in range(abs(column - now_column)):
            player.press(pygame.K_RIGHT if column > now_column else pygame.K_LEFT)
        assert player.focus == buildings[0]
        player.enter()
        player.press(ARROWS[re.search("|".join(ARROWS), player.focus)[0]])
        assert "Makes a pair with" in player.focus
        assert "You pay with" in player.enter()
    elif "flip one card" in question:
        player.choose("row 1")
        if "press Tab to flip" in player.question():
            player.choose("^Flip ")
        else:
            player.press(pygame.K_ESCAPE)
            player.choose("^The pile", back=True)
    elif player.offered("Draw two: "):
        player.choose("^The pile", back=True)
    else:
        player.choose(r"row \d")
        player.press(ARROWS[re.search("|".join(ARROWS), player.focus)[0]])
        player.enter()


def skygardens(player, question):
    if question.startswith("build or upgrade") and len(player.offered("You can upgrade")) > 1:
        player.choose("You can upgrade it", back=True)
    elif question.startswith(("build or", "choose a tile")) and "Loans: 0" in player.press(
        pygame.K_i
    ):
        # Structures are dear, so they bring loans to settle.
        player.choose("^(?!.* tower).*: \\d+ Ecoin")
    else:
        player.enter()


def boroughs(player, question):
    if question.startswith("place your"):
        for _ in range(3):
            if "+" not in player.focus.partition(".")[0]:
                player.press(pygame.K_TAB)
    player.enter()


def powerlines(player, question):
    if question.startswith("choose a plant") and player.offered("^Buy no plant"):
        state = player.press(pygame.K_i)
        cities = int(re.search(r"(\d+) cit", state)[1])
        capacity = sum(map(int, re.findall(r"(?:to power|Powers) (\d+)", state)))
        wanted = capacity <= cities and player.offered("Bids start")
        player.choose("Bids start" if wanted else "^Buy no plant")
    elif question.startswith("bid or drop"):
        bid = re.search(r"has bid \$(\d+) for plant (\d+)", question)
        keen = int(bid[1]) < int(bid[2]) + 2 and player.offered(r"^Bid \$")
        player.choose(r"^Bid \$" if keen else "^Drop out")
    elif question.startswith("buy fuel") and player.offered("^Fuel all plants"):
        assert "$" in player.choose("^Fuel all plants")
        player.choose("^(Done|Pay)", back=True)
    else:
        player.enter()


WAYS = {each.__name__: each for each in (townwright, skygardens, boroughs, powerlines)}
"""How each game's prompts are answered. In any other game, Enter must do."""


def play_to_the_end(player, game):
    """Return how many prompts were answered."""
    answer = WAYS.get(game, lambda player, question: player.enter())
    for answered in range(2000):
        if player.offered("^(Play again|Rematch)"):
            return answered
        if player.offered("^Think again"):
            player.press(pygame.K_TAB)
            player.enter()
        else:
            answer(player, player.question())
    raise AssertionError(f"The game goes round in circles: {player.heard[-10:]}")
