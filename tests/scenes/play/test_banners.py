"""The order in which announcements are shown."""

from game.scenes.play.flow.banners import Banners
from game.scenes.play.words import Banner


def test_great_news_goes_before_a_tip_which_then_has_its_whole_time():
    banners = Banners(lambda words: None)
    tip, news = Banner("", "A tip", important=True), Banner("Step 3", "Now", important=True)
    banners.announce(tip)
    banners.update(1)
    banners.announce(news)
    assert banners.showing is news
    banners.update(news.seconds)
    assert (banners.showing, banners.age_s) == (tip, 0)
