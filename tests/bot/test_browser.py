"""`chinchon demo` in a real browser."""

import re
import shutil
import signal
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from bot.words.catalogue import words_in
from bot.words.typed import matches
from engine import Rules
from engine.cards import mask_of
from engine.computers.normal import weight
from engine.pack import pack_of

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
DEMO = [Path(sys.executable).with_name("chinchon"), "demo", "--no-browser"]
TALLEST = 580
PACK = pack_of(Rules())
SUITS = {"o": "oros", "c": "copas", "e": "espadas", "b": "bastos"}


class Player:
    """Plays from what the page shows, and nothing else."""

    def __init__(self, page):
        self.page = page

    @property
    def panel(self):
        return self.page.get_by_role("log").get_by_role("article").last

    @property
    def height(self):
        """Once its picture and its suit marks have their sizes."""
        for picture in self.panel.locator("img").all():
            expect(picture).not_to_have_js_property("naturalWidth", 0, timeout=30_000)
        return self.panel.bounding_box()["height"]

    def button(self, name):
        return self.panel.get_by_role("button", name=name, exact=True)

    def offered(self, name):
        return self.button(name).count() > 0 and self.button(name).is_enabled()

    def click(self, button):
        before = self.panel.aria_snapshot()
        button.click()
        for _ in range(600):
            self.page.wait_for_timeout(50)
            lit = self.panel.locator(".component-button:not([aria-disabled=true]):enabled")
            if lit.count() and self.panel.aria_snapshot() != before:
                return
        pytest.fail("the panel did not change")

    def hand(self):
        picture = self.panel.get_by_role("img", name=re.compile("^Your hand"))
        names = re.findall(r"\d+ of \w+", picture.get_attribute("alt").split("Round")[0])
        return list(dict.fromkeys(matches(name, PACK.cards)[0] for name in names))

    def move(self):
        for name in ("Next round", "Chinchón!", "Throw it anyway", "Stock"):
            if self.offered(name):
                return self.click(self.button(name))
        if self.offered("Cut"):
            self.click(self.button("Cut"))
            return self.click(self.panel.get_by_role("button", name=re.compile(r"\([-+]")).first)
        hand = self.hand()
        card = min(hand, key=lambda each: weight(mask_of(hand) ^ each.bit, PACK))
        return self.click(self.button(f"{SUITS[card.suit]} {card.rank}"))


@contextmanager
def demo(folder, language):
    command = [*DEMO, "--language", language]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield re.search(r"http://127\.0\.0\.1:\S+", process.stdout.readline())[0]
            process.send_signal(signal.SIGINT)
            assert process.wait(30) == 0
        finally:
            process.kill()


@contextmanager
def phone(folder, language):
    if not CHROMIUM:
        pytest.skip("Chromium is not installed (Debian: apt install chromium)")
    with demo(folder, language) as address, sync_playwright() as playwright:
        quiet = ["--disable-background-networking", "--disable-component-update"]
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=quiet)
        page = browser.new_page(viewport={"width": 390, "height": 844})
        page.goto(address)
        yield page


@pytest.mark.parametrize("language", ["es-ES", "es-419", "sw"])
def test_a_turn_fits_a_phone(tmp_path, language):
    with phone(tmp_path, language) as page:
        player, words = Player(page), words_in(language)
        expect(player.button(words("button-board"))).to_be_enabled(timeout=30_000)
        player.click(player.button(words("button-solo")))
        heights = [player.height]
        player.click(player.button(words("button-stock")))
        heights.append(player.height)
        player.click(player.panel.get_by_role("button", name=re.compile(r" \d+$")).last)
        if player.offered(words("button-throw-anyway")):
            player.click(player.button(words("button-throw-anyway")))
        assert max(*heights, player.height) <= TALLEST


def test_a_round_in_the_demo(tmp_path):
    with phone(tmp_path, "en") as page:
        player = Player(page)
        expect(player.button("Leaderboard")).to_be_enabled(timeout=30_000)
        player.click(player.button("Play solo"))
        assert len(player.hand()) == 7
        while not (player.offered("Next round") or player.offered("Play again")):
            if player.offered("Stock"):
                assert player.height <= TALLEST
            player.move()
        showdown = player.panel.get_by_role("img", name=re.compile(r"Ana.*total")).first
        expect(showdown).to_have_js_property("naturalWidth", 720, timeout=30_000)
        page.get_by_role("button", name="Leaderboard", exact=True).first.click()
        board = page.get_by_role("img", name=re.compile(r"^Wins.*Computer Alfa"))
        expect(board).to_be_visible(timeout=30_000)


@pytest.mark.skipif(sys.platform == "win32", reason="needs a POSIX shell")
def test_a_demo_started_in_the_background_stops_when_told(tmp_path):
    command = ["sh", "-c", 'trap "" INT; exec "$@"', "sh", *DEMO]  # as a script's `&` leaves it
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as process:
        try:
            assert process.stdout.readline().startswith("Play at")
            for _ in range(20):  # `make` and `timeout` each pass it on
                process.terminate()
                time.sleep(0.005)
            assert process.wait(15) == 0
        finally:
            process.kill()
