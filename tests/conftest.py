import os

import pytest

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"


def pytest_addoption(parser):
    parser.addoption(
        "--at-length", action="store_true", help="run whole matrices, and shake for much longer"
    )


@pytest.fixture(scope="session")
def at_length(request):
    return request.config.getoption("--at-length")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test can touch the saves of whoever runs it."""
    folder = tmp_path / "home"
    monkeypatch.setenv("CITYBOX_HOME", str(folder))
    return folder


@pytest.fixture
def no_thumbnails(monkeypatch):
    """For tests that leave a great many boards, each of which would be painted in full."""
    monkeypatch.setattr("game.scenes.common.thumbnails.store", lambda scene, save: None)


@pytest.fixture
def robot(home):
    from tools.robot import Robot

    robot = Robot(home)
    robot.app.scenic = (
        False  # It takes long to paint, and decides nothing. Its own tests turn it on.
    )
    yield robot
    robot.close()
