"""Where the red lines lie on the population track. Each lies just below the figure given."""

from bisect import bisect_right

_UNEVEN = (15, 22, 29, 35, 41, 47, 53, 59, 64, 69, 74, 78, 82, 86, 89, 92, 95, 98, 101)
_GAP_AFTERWARDS = 2


def crossed(population: int) -> int:
    """How many lines lie below this population."""
    if population <= _UNEVEN[-1]:
        return bisect_right(_UNEVEN, population)
    return len(_UNEVEN) + (population - _UNEVEN[-1]) // _GAP_AFTERWARDS


def line(index: int) -> int:
    """The population at which a line is crossed, counting lines from 0."""
    if index < len(_UNEVEN):
        return _UNEVEN[index]
    return _UNEVEN[-1] + (index - len(_UNEVEN) + 1) * _GAP_AFTERWARDS


def next_above(population: int) -> int:
    """Return the population at which the next line is crossed."""
    return line(crossed(population))
