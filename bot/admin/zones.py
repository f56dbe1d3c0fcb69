"""Time zones as people write them: a country, a city, an offset or an abbreviation."""

import re
from collections import defaultdict
from collections.abc import Iterable
from datetime import datetime, timedelta
from functools import cache
from importlib.resources import files
from zoneinfo import ZoneInfo, available_timezones

from babel import Locale
from babel.core import get_global
from babel.dates import get_timezone_location
from babel.languages import get_official_languages

from bot.club.calendar import WEEK
from bot.words.catalogue import LANGUAGES
from bot.words.names import folded

_OFFSET = re.compile(r"(?:(?:gmt|utc) ?(?=[-+0]))?(?:([-+]) ?|(?=0))(\d\d?)(?:[:.h]?([0-5]\d))?h?")
_ALSO_CALLED = {
    "US": ("us", "usa", "eeuu", "eua"),
    "GB": ("uk", "england", "scotland", "wales", "inglaterra"),
    "America/Mexico_City": ("cdmx", "mexicodf"),
    "America/Sao_Paulo": ("brasilia",),
}
_NAMESAKES = {
    "Europe/Madrid": ("granada", "cordoba", "merida", "larioja"),
    "America/Caracas": ("merida",),
    "America/Puerto_Rico": ("sanjuan",),
    "America/New_York": ("georgia", "newjersey", "nuevajersey", "newengland", "nuevainglaterra"),
    "America/Denver": ("newmexico", "nuevomexico"),
    "Australia/Sydney": ("newsouthwales",),
}
"""Places that would otherwise be taken for a country or a city on other clocks."""


def zones_for(typed: str, now: float) -> list[str]:
    """Those that fit, one for each way of setting the clocks."""
    text = re.sub("[\u2010-\u2015\u2212]", "-", " ".join(typed.casefold().split())).strip("()\"'")
    text = re.sub(r"^(gmt|utc)[-+\d: ]*\) *(?=\w)", "", text)  # as a computer lists a place
    if offset := _OFFSET.fullmatch(text):
        hours, minutes = int(offset[2]), int(offset[3] or 0)
        return _at_offset(
            timedelta(hours=hours, minutes=minutes) * (-1 if offset[1] == "-" else 1), now
        )
    return _distinct(_placed(text) or _abbreviated(_key(text).upper(), now), now)


def is_zone(name: str) -> bool:
    return any(name in zones for zones in _countries().values())


def label(zone: str, language: str) -> str:
    """Its city, or its offset."""
    if zone.startswith("Etc/GMT"):  # whose sign is the other way round
        return f"UTC{-int(zone.removeprefix('Etc/GMT') or 0):+}"
    if "/" not in zone:
        return zone
    return get_timezone_location(zone, Locale.parse(language, sep="-"), return_city=True)


def clock_in(zone: str, now: float) -> str:
    return f"{datetime.fromtimestamp(now, ZoneInfo(zone)):%H:%M}"


def _key(text: str) -> str:
    return "".join(filter(str.isalnum, folded(text)))


@cache
def _countries() -> dict[str, list[str]]:
    """Each country's zones, that of its main city first as a rule."""
    zones = defaultdict(list)
    for line in files("tzdata.zoneinfo").joinpath("zone.tab").read_text("utf-8").splitlines():
        if not line.startswith("#"):
            country, _, zone, *_ = line.split("\t")
            zones[country].append(zone)
    return zones


@cache
def _names() -> tuple[dict[str, list[str]], dict[str, list[str]]]:
    """The zones of each country's or namesake's name, and of each city's."""
    locales = [Locale.parse(language, sep="-") for language in LANGUAGES]
    countries = defaultdict[str, list[str]](list)
    cities = defaultdict(list, utc=["UTC"], gmt=["UTC"])
    for country, zones in _countries().items():
        names = (locale.territories.get(country, country) for locale in locales)
        for name in {*map(_key, (*names, *_ALSO_CALLED.get(country, ())))}:
            countries[name] += zones
        for zone in zones:
            names = (label(zone, language) for language in LANGUAGES)
            for name in {*map(_key, (zone.split("/")[-1], *names, *_ALSO_CALLED.get(zone, ())))}:
                cities[name].append(zone)
    for zone, namesakes in _NAMESAKES.items():
        for name in namesakes:
            countries[name] += [*cities.get(name, ()), zone]
    for zone in available_timezones():
        if "/" in zone and not zone.startswith("Etc/GMT"):
            cities[_key(zone)] = [zone]
    return countries, cities


def _placed(text: str) -> list[str]:
    """By a place's name. In "Barcelona, España" the country decides, and narrows a city."""
    (countries, cities), words = _names(), re.split(r"[\s,]+", text)
    if re.search(r"\d", text):  # "GMT+3" without its sign is no name
        return []
    if whole := countries.get(_key(text)) or cities.get(_key(text)):
        return whole
    for cut in range(1, len(words)):
        head, tail = _key("".join(words[:cut])), _key("".join(words[cut:]))
        for city, country in (head, tail), (tail, head):
            within = countries.get(country, [])
            if both := [zone for zone in cities.get(city, ()) if zone in within]:
                return both
        if tail in countries:
            return countries[tail]
    return []


def _abbreviated(letters: str, now: float) -> list[str]:
    def names(zone: str) -> set[str | None]:
        return {moment.tzname() for moment in _year(zone, now)[::13]}

    return [zone for zone in _every_zone() if letters.isalpha() and letters in names(zone)]


def _at_offset(offset: timedelta, now: float) -> list[str]:
    hours, rest = divmod(offset, timedelta(hours=1))
    if not rest:
        return [f"Etc/GMT{-hours:+}" if hours else "UTC"] * (-12 <= hours <= 14)
    return _distinct((z for z in _every_zone() if _year(z, now)[0].utcoffset() == offset), now)


def _every_zone() -> list[str]:
    return [zone for zones in _countries().values() for zone in zones]


def _year(zone: str, now: float) -> list[datetime]:
    return [datetime.fromtimestamp(now + week * WEEK, ZoneInfo(zone)) for week in range(53)]


def _distinct(zones: Iterable[str], now: float) -> list[str]:
    """Of zones whose clocks agree all year, the best known stands for the rest."""
    alike: dict[tuple[timedelta | None, ...], list[str]] = defaultdict(list)
    for zone in zones:
        alike[tuple(moment.utcoffset() for moment in _year(zone, now))].append(zone)
    return [min(each, key=lambda zone: _obscurity().get(zone, ())) for each in alike.values()]


@cache
def _obscurity() -> dict[str, tuple[bool, bool, int]]:
    """Least where our languages are spoken, then for a main city, then in a large country."""
    ours, newer = {code.partition("-")[0] for code in LANGUAGES}, get_global("zone_aliases")
    main = {newer.get(zone, zone) for zone in get_global("windows_zone_mapping").values()}
    return {
        zone: (
            ours.isdisjoint(get_official_languages(country, de_facto=True)),
            zone not in main,
            -len(zones),
        )
        for country, zones in _countries().items()
        for zone in zones
    }
