"""Values and units."""

import json

import pytest

from mathtips.notation.vocabulary import DATA
from mathtips.training.measures import build_measures

PHYSICS = "A fluid has a temperature and a density, and heat flows through it."


def measures(reply):
    definition = reply["formulas"][0]["identifiers"][0]["definitions"][0]
    return {key: tuple(definition[key].values()) for key in ("unit", "value") if key in definition}


@pytest.mark.parametrize(
    ("words", "unit"),
    [
        (" in pascals.", "pascals"),
        (" of the gas (in kPa).", "kPa"),
        (", measured in newtons per square metre.", "newtons per square metre"),
        (" (SI unit: N/m<sup>2</sup>).", "N/m²"),
        (" [Pa].", "Pa"),
        (". Note that $p$ is measured in bars.", "bars"),
        (" (dimensionless).", "dimensionless"),
        (" [L<sup>−1</sup>].", None),
        (", base (B) and collector.", None),
        (" in a pipe.", None),
        (" in the second tank.", None),
        (" and $t$ is the time in seconds.", None),
    ],
)
def test_the_articles_unit(explain, words, unit):
    found = measures(explain(f"Here $p$ is the pressure{words}", p="pressure"))
    assert found == ({"unit": (unit, "article")} if unit else {})


@pytest.mark.parametrize(
    ("sentence", "value"),
    [
        ("Here $K$ is the constant (9.81 m/s<sup>2</sup>).", "9.81 m/s²"),
        ("Here $K$ is the constant, approximately 1.4.", "≈ 1.4"),
        (r"The constant $K = 1.2 \times 10^{-4}$ J·m/mol is small.", "1.2×10⁻⁴ J·m/mol"),
        ("The constant $K$ is set to 0.3.", "0.3"),
        (r"Here $K$ is the constant, with $K = 2$ J/mol.", "2 J/mol"),
        ("Here $K$ is the constant (0.5772).", "0.5772"),
        ("Here $K$ is the constant (2.3).", None),
        ("Here $K$ is the constant (1905).", None),
        ("Here $K$ is the constant (15 V to 150 V).", None),
        ("If $K = 0.5$, the constant is small.", None),
    ],
)
def test_the_articles_value(explain, sentence, value):
    assert measures(explain(sentence, K="constant")) == ({"value": (value, "article")} if value else {})


def test_a_physical_constant_has_its_codata_value_if_the_letter_agrees(explain):
    assert measures(explain("$$k$$", k="Boltzmann's constant")) == {"value": ("1.380649×10⁻²³ J/K", "codata")}
    assert measures(explain("$$g$$", g="gravitational constant")) == {}
    assert measures(explain("$$R_2$$", R_2="gas constant")) == {}


def test_a_unit_is_taken_out_of_a_meaning(explain):
    reply = explain("Here $p$ is the pressure in pascals.", p="pressure in pascals")
    assert reply["formulas"][0]["identifiers"][0]["definitions"][0]["text"] == "pressure"
    assert measures(reply) == {"unit": ("pascals", "article")}


def test_a_tables_unit_is_that_of_the_rows_one_symbol(explain):
    table = """<table class="wikitable"><tr><th>Symbol</th><th>Meaning</th><th>Unit</th></tr>
        <tr><td>$p$</td><td>pressure</td><td>kPa</td></tr><tr><td>$m$</td><td>mass</td><td>kg</td></tr></table>"""
    assert measures(explain(table, p="pressure")) == {"unit": ("kPa", "article")}


def test_a_letter_can_show_that_a_name_is_another_quantitys(explain):
    assert measures(explain("$$f$$", PHYSICS, f="frequency")) == {"unit": ("hertz (Hz)", "si")}
    assert measures(explain("$$ω$$", PHYSICS, ω="frequency")) == {}


@pytest.mark.parametrize(
    ("meaning", "topic", "unit"),
    [
        ("total mass of the gas", PHYSICS, "kilogram (kg)"),
        ("molar mass", PHYSICS, "kg/mol"),
        ("mass per unit length", PHYSICS, None),
        ("heat of vaporization", PHYSICS, None),
        ("specific energy", PHYSICS, None),
        ("length", "A string is a list of letters.", None),
    ],
)
def test_a_well_known_quantity_has_its_si_unit(explain, meaning, topic, unit):
    assert measures(explain("$$x$$", topic, x=meaning)) == ({"unit": (unit, "si")} if unit else {})


def test_the_bundled_tables_hold_what_quantities_toml_asks_for():
    bundled, built = json.loads((DATA / "measures.json").read_text("utf-8")), build_measures()
    assert bundled["quantities"].keys() == built["quantities"].keys()
    assert [each["names"] for each in bundled["constants"]] == [each["names"] for each in built["constants"]]
