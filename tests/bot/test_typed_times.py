"""Time zones and times of day, as people write them."""

import pytest

from bot.admin.zones import label, zones_for
from bot.words.times import minutes_meant

JANUARY, JULY = 1_800_000_000, 1_815_000_000
SPAIN, BUENOS_AIRES = ["Europe/Madrid", "Atlantic/Canary"], ["America/Argentina/Buenos_Aires"]


@pytest.mark.parametrize("now", [JANUARY, JULY])
@pytest.mark.parametrize(
    ("typed", "zones"),
    [
        *((each, ["America/Mexico_City"]) for each in ("Ciudad de México", "CDMX", "mexico city")),
        *((each, SPAIN) for each in ("España", "espana", "SPAIN", "Barcelona, España")),
        *(
            (each, BUENOS_AIRES)
            for each in (
                "Buenos Aires, Argentina",
                "argentina",
                "buenos_aires",
                "(GMT-03:00) Buenos Aires",
            )
        ),
        *((each, ["Europe/Madrid"]) for each in (" europe / MADRID ", "Madrid España", "'Madrid'")),
        *((each, ["Etc/GMT+3"]) for each in ("GMT-3", "utc \u22123", "-03:00", "(UTC-0300)")),
        *((each, ["UTC"]) for each in ("utc", "GMT", "GMT+0")),
        *(
            (each, [])
            for each in (
                "Barcelona",
                "localtime",
                "Factory",
                "GMT+15",
                "3",
                "GMT3",
                "",
                "LA",
                "Paris, Texas",
            )
        ),
        ("Córdoba, España", SPAIN),
        ("Córdoba", ["America/Argentina/Cordoba", "Europe/Madrid"]),
        ("Córdoba, Argentina", ["America/Argentina/Cordoba"]),
        ("Granada", ["America/Grenada", "Europe/Madrid"]),
        ("Atlanta, Georgia", ["Asia/Tbilisi", "America/New_York"]),
        ("Tbilisi, Georgia", ["Asia/Tbilisi"]),
        ("New Jersey", ["America/New_York"]),
        ("Santa Fe, Nuevo México", ["America/Denver"]),
        ("San Juan, Puerto Rico", ["America/Puerto_Rico"]),
        ("hora de Uruguay", ["America/Montevideo"]),
        ("Londres", ["Europe/London"]),
        ("Kenya", ["Africa/Nairobi"]),
        ("UTC+5:30", ["Asia/Kolkata"]),
        ("US/Eastern", ["US/Eastern"]),
    ],
)
def test_a_zone_is_read_as_people_write_it(typed, zones, now):
    assert zones_for(typed, now) == zones


@pytest.mark.parametrize("now", [JANUARY, JULY])
def test_an_abbreviation_offers_the_places_that_use_it(now):
    assert "America/New_York" in (zones := zones_for("EST", now)) and len(zones) > 1
    assert "EST" not in zones


def test_a_zone_is_named_by_its_city_or_its_offset():
    assert label("America/Mexico_City", "es-419") == "Ciudad de México"
    assert label("Etc/GMT+3", "en") == "UTC-3"


@pytest.mark.parametrize(
    ("typed", "hours"),
    [
        *((each, [21]) for each in ("21:00", "9pm", "21h", "21", "9 P. M.", "2100", "21 hs.")),
        *((each, [21]) for each in ("a las 9 de la noche", "\uff12\uff11:00", "21:00h", "21 00")),
        *((each, [21.5]) for each in ("21.30", "21h30", "9:30 pm", "21,30")),
        *((each, [9]) for each in ("09", "9:00", "9am", "9h", "9 de la mañana")),
        *((each, [0]) for each in ("0", "24:00", "12am", "medianoche", "12 de la noche")),
        *((each, [12]) for each in ("12pm", "Mediodía", "12:00")),
        *((each, []) for each in ("", "25", "21:60", "21am", "soon", "9:5", "24:30", "-9")),
        ("9", [9, 21]),
        ("12", [0, 12]),
    ],
)
def test_a_time_is_read_as_people_write_it(typed, hours):
    assert minutes_meant(typed) == [60 * hour for hour in hours]
