"""When a game was last played, in words."""

from datetime import date, datetime

from game.words.message import Message, in_context

_WEEKDAYS = (
    Message("on Monday"),
    Message("on Tuesday"),
    Message("on Wednesday"),
    Message("on Thursday"),
    Message("on Friday"),
    Message("on Saturday"),
    Message("on Sunday"),
)
_DATES = (
    Message("{day} January {year}"),
    Message("{day} February {year}"),
    Message("{day} March {year}"),
    Message("{day} April {year}"),
    Message("{day} May {year}"),
    Message("{day} June {year}"),
    Message("{day} July {year}"),
    Message("{day} August {year}"),
    Message("{day} September {year}"),
    Message("{day} October {year}"),
    Message("{day} November {year}"),
    Message("{day} December {year}"),
)
_MONTHS = (
    Message("January {year}"),
    Message("February {year}"),
    Message("March {year}"),
    Message("April {year}"),
    Message("May {year}"),
    Message("June {year}"),
    Message("July {year}"),
    Message("August {year}"),
    Message("September {year}"),
    Message("October {year}"),
    Message("November {year}"),
    Message("December {year}"),
)


def describe_moment(moment: datetime, now: datetime) -> Message:
    """Return a time of day, a weekday or a date, as suits how long ago it was."""
    days = (now.date() - moment.date()).days
    hour, minute = f"{moment:%H}", f"{moment:%M}"
    # Translators: On the 24-hour clock. Both have two digits.
    time = in_context("time of day", "{hour}:{minute}", hour=hour, minute=minute)
    if days == 0:
        return Message("today at {time}", time=time)
    if days == 1:
        return Message("yesterday at {time}", time=time)
    if 1 < days < 7:
        return _WEEKDAYS[moment.weekday()]
    return describe_date(moment)


def describe_date(moment: date) -> Message:
    """Return the day, the month and the year."""
    return _DATES[moment.month - 1].given(day=moment.day, year=moment.year)


def describe_month(day: date) -> Message:
    """Return the month and the year."""
    return _MONTHS[day.month - 1].given(year=day.year)
