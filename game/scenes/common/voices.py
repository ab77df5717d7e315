"""All that the characters say. Every line is kind, and true whatever the secrets are.

The whole table hears each one, so none ranks people or picks a favourite.
"""

from enum import Enum, auto

from game.bots.characters import Character
from game.words.message import Message


class Occasion(Enum):
    """What a character speaks about. In a line, `name` is the person whom it concerns."""

    HELLO = auto()
    OWN_TURN = auto()
    """It has had a good turn."""
    PRAISE = auto()
    """A person has had a good turn."""
    LEADING = auto()
    """It has taken the lead."""
    OVERTAKEN = auto()
    """A person has taken the lead."""
    CHEER = auto()
    """A person who is well behind has gained something."""
    ENDING = auto()
    WON = auto()
    LOST = auto()


LINES: dict[Character, dict[Occasion, tuple[Message, ...]]] = {
    "dot": {
        Occasion.HELLO: (Message("Hello! I love this part."),),
        Occasion.OWN_TURN: (Message("Ooh, did I do that?"), Message("Look, mine is growing!")),
        Occasion.PRAISE: (
            Message("That was lovely, {name}!"),
            Message("That made me smile, {name}!"),
            Message("Ooh, how did you do that, {name}?"),
        ),
        Occasion.LEADING: (Message("Ooh, this is exciting!"),),
        Occasion.OVERTAKEN: (Message("Whee! Off you go, {name}!"),),
        Occasion.CHEER: (
            Message("I love watching you build, {name}."),
            Message("Building with you is fun, {name}."),
        ),
        Occasion.ENDING: (Message("Is it nearly over already?"),),
        Occasion.WON: (Message("I won? But everyone built so nicely!"),),
        Occasion.LOST: (Message("That was fun! Can we build another?"),),
    },
    "fuse": {
        Occasion.HELLO: (Message("Stand back, I’m going shopping!"),),
        Occasion.OWN_TURN: (Message("Boom! I regret nothing."), Message("Why wait? I never do!")),
        Occasion.PRAISE: (
            Message("Kaboom! What a turn, {name}!"),
            Message("That one had sparks, {name}!"),
            Message("Whoa, {name}! Do that again!"),
        ),
        Occasion.LEADING: (Message("I’m in front! It never lasts."),),
        Occasion.OVERTAKEN: (Message("{name} is off like a rocket!"),),
        Occasion.CHEER: (
            Message("Big fireworks start small, {name}."),
            Message("You’ve got a real spark, {name}!"),
        ),
        Occasion.ENDING: (Message("Here comes the grand finale!"),),
        Occasion.WON: (Message("What a blast! Thanks for playing!"),),
        Occasion.LOST: (Message("I fizzled out, and I loved it!"),),
    },
    "bolt": {
        Occasion.HELLO: (Message("Ready, steady, build!"),),
        Occasion.OWN_TURN: (Message("Zoom! That felt fast."), Message("Now I’m warmed up!")),
        Occasion.PRAISE: (
            Message("What a sprint, {name}!"),
            Message("You’re quick, {name}. I like it!"),
            Message("I blinked and missed it, {name}!"),
        ),
        Occasion.LEADING: (Message("Come on, run with me!"),),
        Occasion.OVERTAKEN: (Message("Wait for me, {name}!"),),
        Occasion.CHEER: (
            Message("Every step counts, {name}!"),
            Message("Keep going, {name}. I’m cheering for you!"),
        ),
        Occasion.ENDING: (Message("I can see the finish line!"),),
        Occasion.WON: (Message("Phew! You really made me run."),),
        Occasion.LOST: (Message("Good race! Shall we go again?"),),
    },
    "cog": {
        Occasion.HELLO: (Message("One, two, three. Yes, it’s all here."),),
        Occasion.OWN_TURN: (
            Message("That adds up nicely."),
            Message("I counted it twice. It’s still good."),
        ),
        Occasion.PRAISE: (
            Message("I checked, {name}. That was excellent."),
            Message("That was good value, {name}."),
            Message("I’m writing that one down, {name}."),
        ),
        Occasion.LEADING: (Message("Am I ahead? I had better recount."),),
        Occasion.OVERTAKEN: (Message("Your sums are working out, {name}!"),),
        Occasion.CHEER: (
            Message("Little by little, it adds up, {name}."),
            Message("Good company counts double, {name}."),
        ),
        Occasion.ENDING: (Message("It’s nearly time for the big count!"),),
        Occasion.WON: (Message("Thank you. I enjoyed every minute, twice."),),
        Occasion.LOST: (Message("I counted twice. It was a fair win!"),),
    },
    "echo": {
        Occasion.HELLO: (Message("Hello, hello! Show me how it’s done."),),
        Occasion.OWN_TURN: (
            Message("I learnt that by watching."),
            Message("Borrowed ideas are the best ideas."),
        ),
        Occasion.PRAISE: (
            Message("Nice one, {name}! Nice one!"),
            Message("May I borrow that, {name}?"),
            Message("I wish I had thought of that, {name}."),
        ),
        Occasion.LEADING: (Message("I’m in front? Now who do I follow?"),),
        Occasion.OVERTAKEN: (Message("Lead the way, {name}!"),),
        Occasion.CHEER: (
            Message("You give me good ideas, {name}."),
            Message("I like your style, {name}. I really do."),
        ),
        Occasion.ENDING: (Message("We’re nearly there, nearly there!"),),
        Occasion.WON: (Message("I had such good teachers. Thank you!"),),
        Occasion.LOST: (Message("Well played, well played! I took notes."),),
    },
    "ada": {
        Occasion.HELLO: (Message("How do you do? Let us have a fine game."),),
        Occasion.OWN_TURN: (
            Message("I had rather hoped that would work."),
            Message("A little patience goes a long way."),
        ),
        Occasion.PRAISE: (
            Message("That was beautifully played, {name}."),
            Message("I did not see that coming, {name}."),
            Message("You get top marks for that, {name}."),
        ),
        Occasion.LEADING: (Message("Do excuse me. I am just passing."),),
        Occasion.OVERTAKEN: (Message("After you, {name}. You have earned it."),),
        Occasion.CHEER: (
            Message("I see the makings of a fine builder, {name}."),
            Message("It is a pleasure to play with you, {name}."),
        ),
        Occasion.ENDING: (Message("The end is near, so take your time."),),
        Occasion.WON: (Message("Thank you. You made me think hard."),),
        Occasion.LOST: (Message("That was splendid. I have learnt something."),),
    },
}
