import gc
import os
from dataclasses import replace

import pytest

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["LANGUAGE"] = "en"


# A script for the system's Python, which has the AT-SPI bindings.
collect_ignore = ["atspi_reader.py"]


def pytest_addoption(parser):
    parser.addoption(
        "--at-length", action="store_true", help="run whole matrices, and shake for much longer"
    )
    parser.addoption(
        "--language", action="append", help="lay every screen out in this language, such as de"
    )


def pytest_configure():
    from tools import catalogues

    catalogues.compile_all(only_stale=True)


def pytest_collection_modifyitems(config, items):
    def is_sampled(item):
        sample = item.get_closest_marker("sample")
        return not sample or all(item.callspec.params[k] in v for k, v in sample.kwargs.items())

    if not config.getoption("--at-length"):
        config.hook.pytest_deselected(items=[item for item in items if not is_sampled(item)])
        items[:] = filter(is_sampled, items)


@pytest.fixture(autouse=True)
def back_to_english():
    yield
    from game.words import catalogue

    if catalogue.in_use() is not catalogue.ENGLISH:
        from game.ui.text import typography

        typography.use_language(catalogue.ENGLISH)


@pytest.fixture(scope="session")
def at_length(request):
    return request.config.getoption("--at-length")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test can touch the saves of whoever runs it."""
    folder = tmp_path / "home"
    monkeypatch.setenv("CITYBOX_HOME", str(folder))
    # Nor reach their screen reader: a window in a test finds no bus, unless it is given one.
    monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", f"unix:path={tmp_path / 'no-bus'}")
    return folder


@pytest.fixture
def no_thumbnails(monkeypatch):
    """For tests that leave a great many boards, each of which would be painted in full."""
    monkeypatch.setattr("game.scenes.common.thumbnails.store", lambda scene, save: None)


@pytest.fixture
def robot(home):
    from tools.robot import Robot

    # Scenery takes long to paint, and decides nothing. Its own tests turn it on.
    robot = Robot(home, scenic=False)
    yield robot
    robot.close()


@pytest.fixture(scope="session", autouse=True)
def hasty_hints(at_length):
    """A hint looks less far ahead than the Expert, since no test depends on which move it is."""
    from game.bots import registry, runner_up
    from game.bots.expert.expertise import Sweep

    hasty = {}

    def expertise_for(position):
        if (game := type(position)) not in hasty:
            hasty[game] = replace(
                registry.expertise_for(position),
                sweeps=(Sweep(2, guesses=1, rounds=0),),
                looks_further=lambda start, now: False,
                last_guesses=1,
            )
        return hasty[game]

    with pytest.MonkeyPatch.context() as patch:
        if not at_length:
            patch.setattr(runner_up, "expertise_for", expertise_for)
        yield


@pytest.fixture(scope="session", autouse=True)
def short_cuts(at_length):
    """They save about 15% of an ordinary run. A run at length has the real settings."""
    from game.ui.draw import cache

    with pytest.MonkeyPatch.context() as patch:
        if not at_length:
            patch.setattr(os, "fsync", lambda descriptor: None)
            # The cache of a 4K window, so that one test's pictures serve the next.
            cache.fit_to_window(3840, 2160)
            patch.setattr(cache, "fit_to_window", lambda width, height: None)
            gc.set_threshold(20_000)
        yield


@pytest.fixture
def next_hint(monkeypatch):
    """Call it with some moves, to make them the next hint."""
    from game.bots.search import Decision
    from game.table import questions

    def script(*moves):
        real = questions.advise

        def once(position, rng):
            monkeypatch.setattr(questions, "advise", real)
            return Decision(moves, ()), None

        monkeypatch.setattr(questions, "advise", once)

    return script
