"""Somebody at a WebDriver browser. They act only through its mouse and keyboard."""

import math
import os
import time
from contextlib import suppress
from urllib.parse import urlsplit

from PIL import ImageGrab
from selenium.common import exceptions
from selenium.webdriver import Keys
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.by import By

from tests.browser.visitor import FULL_PULL, LOCATE, SLACK, ahead, power_for
from tests.support.server import TIMEOUT_S, wait_for

# What WebDriver says of a page that is still changing.
NOT_YET = (
    exceptions.StaleElementReferenceException,
    exceptions.NoSuchElementException,
    exceptions.JavascriptException,
    exceptions.NoSuchFrameException,
    exceptions.ElementClickInterceptedException,
    exceptions.ElementNotInteractableException,
)
# WebKit does not wait for the page that a click opens, whose buttons work only once it has loaded.
SHOWN = """(selector, text) => [...document.querySelectorAll(selector)].findLast(
    (it) => document.readyState === "complete" && !it.disabled &&
        it.checkVisibility({ visibilityProperty: true }) &&
        (it.ariaLabel === text || it.textContent.includes(text))) ?? null"""
# In one step, since another button takes its place when the balls stop.
SKIP = f"""() => ({SHOWN})("[data-part=skip]", "")?.click()"""
WATCH_CLICK = """(target) => {
    sessionStorage.click = "missed";
    target.addEventListener("click", () => { sessionStorage.click = "landed"; }, { capture: true });
}"""
# WebKit's driver does not pass on the console. Leaving a page fails whatever it was waiting for.
WATCH_ERRORS = """
    if (!window.watched) {
        window.watched = true;
        let isLeaving = false;
        const note = (what) => isLeaving || (sessionStorage.errors += `${what}\\n`);
        sessionStorage.errors ??= "";
        addEventListener("beforeunload", () => { isLeaving = true; });
        addEventListener("error", (it) => note(`${it.filename}: ${it.message}`));
        addEventListener("unhandledrejection", (it) => note(it.reason));
        addEventListener("securitypolicyviolation", (it) => note(`CSP: ${it.blockedURI}`));
    }"""


class Player:
    def __init__(self, driver, server, display):
        self.driver, self.server, self.display = driver, server, display
        driver.set_script_timeout(TIMEOUT_S)

    def evaluate(self, function, *args):
        return self.driver.execute_script(
            f"{WATCH_ERRORS} return ({function})(...arguments)", *args
        )

    def errors(self):
        return self.evaluate("() => sessionStorage.errors").splitlines()

    def open(self, path):
        self.driver.get(self.server.url + path)

    def find(self, selector, text=""):
        """Return the last element that is shown, enabled and has that text, or None."""
        with suppress(*NOT_YET):
            return self.evaluate(SHOWN, selector, text)

    def see(self, selector, text=""):
        return wait_for(lambda: self.find(selector, text), f"{selector} to show {text!r}")

    def part(self, name, text=""):
        return self.see(f"[data-part={name}]", text)

    def click(self, text="", selector="button, a"):
        """Click again only if the element never got the click, as when the page redrew it."""

        def outcome():
            with suppress(*NOT_YET):
                return self.evaluate("() => sessionStorage.click")

        def has_clicked():
            with suppress(*NOT_YET):
                target = self.see(selector, text)
                self.evaluate(WATCH_CLICK, target)
                target.click()
                return wait_for(outcome, "the page") == "landed"

        wait_for(has_clicked, f"{selector} {text!r} to take a click")

    def type_in(self, selector, *keys):
        self.see(selector).send_keys(*keys)

    def await_table(self):
        wait_for(lambda: self.text_of("connection") == "Live", "the table")

    def see_table_in(self, view):
        """Left to itself, the page chooses by what the browser says of its graphics card."""
        self.await_table()
        self.open(f"{urlsplit(self.driver.current_url).path}?view={view}")
        self.await_table()
        self.see(f"[data-part=page][data-view='{view}']")

    def text_of(self, name):
        with suppress(*NOT_YET):
            part = self.driver.find_element(By.CSS_SELECTOR, f"[data-part={name}]")
            return part.get_property("textContent")
        return ""

    def snapshot(self):
        return self.evaluate(
            "async () => (await fetch(`/api${location.pathname}get_status`)).json()"
        )

    def shows_move(self, moves):
        return self.text_of("progress").endswith(f"Move {moves}")

    def photograph(self, name):
        if folder := os.environ.get("POOL_TEST_SCREENSHOTS"):
            time.sleep(3)  # The screen lags behind the page.
            ImageGrab.grab(xdisplay=self.display).save(f"{folder}/{self.driver.name}-{name}.png")

    def skip_until(self, condition, what):
        """Skip each shot that is playing, until the condition holds."""

        def holds():
            self.evaluate(SKIP)
            return condition()

        return wait_for(holds, what)

    def await_turn(self):
        self.skip_until(lambda: "Your " in self.text_of("awaited"), "the player's turn")

    def middle(self, name):
        box = self.evaluate("(it) => it.getBoundingClientRect().toJSON()", self.part(name))
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def drag(self, *points):
        """Press at the first point and let go at the last. With only one, that is a click."""
        actions = ActionBuilder(self.driver, duration=0)
        for index, (x, y) in enumerate(points):
            actions.pointer_action.move_to_location(round(x), round(y))
            if index == 0:
                actions.pointer_action.pointer_down()
        actions.pointer_action.pointer_up()
        actions.perform()

    def aim_at(self, point):
        """Click on a point of the cloth, in the view from above."""
        self.drag(self.evaluate(LOCATE, [self.snapshot()["config"], list(point)]))
        self.part("hint", "Aim locked")

    def pull_back(self, angle, speed):
        start = self.middle("stage")
        pull = SLACK + FULL_PULL * power_for(speed)
        self.drag(start, *(ahead(start, math.pi - angle, pull * share) for share in (0.3, 0.7, 1)))

    def say(self, text):
        self.type_in("[data-part=chat-text]", text, Keys.ENTER)
