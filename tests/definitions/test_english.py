import pytest

from mathtips.definitions.english import singular


@pytest.mark.parametrize(
    "pair",
    [
        "masses mass",
        "energies energy",
        "matrices matrix",
        "hypotheses hypothesis",
        "lenses lens",
        "lens lens",
        "radius radius",
    ],
)
def test_singular(pair):
    noun, expected = pair.split()
    assert singular(noun) == expected
