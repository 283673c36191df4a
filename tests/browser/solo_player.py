"""A guest who plays alone, at the browser and over the API as the same person."""

from playwright.sync_api import expect

from tests.browser.screens import FAULTS
from tests.support.potting import choose_stroke
from tests.support.server import wait_for

SIZES = [(360, 640), (844, 390), (820, 1180), (1920, 1080)]
CRAMPED = """() => [...document.querySelectorAll(".invitation, .goal-bar")]
    .filter((box) => box.scrollHeight > box.clientHeight || box.scrollWidth > box.clientWidth)
    .map((box) => `${box.className} overflows`)"""
# The page's clock stops, and moves only when it is wound.
WIND = """(seconds) => {
    const now = performance.now() + 1000 * seconds;
    performance.now = () => now;
}"""
MOST_STROKES = 200


class SoloPlayer:
    def __init__(self, visitor):
        self.at = visitor
        visitor.page.goto(f"{visitor.server.url}/solo/run/")
        self._csrf = visitor.page.locator("[data-csrf-token]").first.get_attribute(
            "data-csrf-token"
        )
        self._csrf = self.post("/accounts/guest/")["csrf_token"]

    def post(self, path, **fields):
        answer = self.at.page.request.post(
            self.at.server.url + path, data=fields, headers={"X-CSRFToken": self._csrf}
        )
        assert answer.ok, answer.text()[:300]
        return answer.json()

    def start(self, kind, key=None, **preferences):
        self.post("/api/preferences/", view="2d", **preferences)
        table = self.post("/api/solo/", kind=kind, key=key)
        self.at.go_to(table["id"])
        return table

    def act(self, action, **fields):
        return self.post(f"/api/tables/{self.at.table}/{action}", **fields)

    def pot_until(self, is_enough):
        """Play the best stroke that can be found, again and again. Return the last snapshot."""
        # On a rack's first move the search would look for a break.
        return self._until(is_enough, lambda now: choose_stroke({**now, "moves": now["moves"] + 1}))

    def miss_until(self, is_enough):
        return self._until(is_enough, lambda _: {"angle": 0, "speed": 0.05})

    def _until(self, is_enough, stroke_for):
        table = self.at.snapshot()
        for _ in range(MOST_STROKES):
            if is_enough(table):
                return table
            table = self.act("shoot", **stroke_for(table))
        raise AssertionError(f"It never came to that: {table['goal']}")

    def skip_to(self, name):
        """Skip whatever is playing, and wait for that part of the page."""
        expect(self.at.part(name).or_(self.at.part("skip")).filter(visible=True)).to_be_visible()
        self.at.part("skip").dispatch_event("click")
        expect(self.at.part(name)).to_be_visible()

    def wind(self, seconds=0):
        self.at.page.evaluate(WIND, seconds)

    def wind_until(self, locator, step=1):
        def has_come():
            self.wind(step)
            self.at.page.evaluate("() => new Promise(requestAnimationFrame)")
            return locator.is_visible()

        wait_for(has_come, locator)

    def show_me(self):
        self.at.part("show-me").click()
        expect(self.at.part("awaited")).to_have_text("The stroke is set.")

    def figure(self, label):
        return self.at.page.locator(f".goal-figures dt:text-is('{label}') + dd")

    def assert_fits(self):
        own = self.at.page.viewport_size
        for size in SIZES:
            self.at.resize(*size)
            faults = self.at.page.evaluate(FAULTS) + self.at.page.evaluate(CRAMPED)
            assert faults == [], (size, faults)
        self.at.resize(**own)
