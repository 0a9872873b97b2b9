"""Put scores of different kinds on one scale, so that they can be combined."""

import numpy as np

from engine.arrays import Floats, Ints, ratio
from engine.ranking import DIGITS


def of_largest(values: Floats | Ints) -> Floats:
    """Each value over the largest."""
    return ratio(values, values.max())


def from_zero_to_one(values: Floats | Ints) -> Floats:
    """The smallest becomes 0 and the largest 1; values that are all equal become 0."""
    if np.ptp(values) <= np.abs(values).max() * 10**-DIGITS:
        return np.zeros(len(values))
    return (values - values.min()) / np.ptp(values)


def z_scores(values: Floats) -> Floats:
    """Deviations from the mean, rounded so that one on a threshold does not pass it."""
    scaled = from_zero_to_one(values)
    return np.round(ratio(scaled - scaled.mean(), scaled.std()), DIGITS)
