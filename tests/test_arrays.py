import numpy as np
import pytest

from engine.arrays import factorise, first_places


def test_an_id_that_never_occurs_is_placed_past_the_end():
    assert first_places(np.array([2, 0, 2]), 4).tolist() == [1, 3, 0, 3]


@pytest.mark.parametrize("step", [1, -7, 1 << 40])
@pytest.mark.parametrize("size", [0, 1, 5000])
def test_keys_are_numbered_as_a_dictionary_would_number_them(size, step):
    keys = np.random.default_rng(0).integers(size + 1, size=size) * step
    seen = {}
    expected = [seen.setdefault(key, len(seen)) for key in keys.tolist()]
    numbers, firsts = factorise(keys)
    assert numbers.tolist() == expected
    assert firsts.tolist() == np.unique(expected, return_index=True)[1].tolist()
