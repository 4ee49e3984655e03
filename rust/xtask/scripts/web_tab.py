"""The game in a browser tab. Its `probe` flag says where its buttons and a good swap are."""

import json
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from playwright.sync_api import BrowserContext, ConsoleMessage

Point = tuple[float, float]
# A line of the probe.
State = dict[str, Any]
Hand = Callable[["Tab", list[Point]], None]

PATIENCE_SECONDS = 240
# Emscripten logs these as errors when loading takes ten seconds, as it does on a busy machine.
STILL_LOADING = ("still waiting on run dependencies:", "dependency: ", "(end of list)")
DESKTOP = {"width": 1024, "height": 640}
# Drawing is most of what a test costs.
SMALL = {"width": 320, "height": 400}
PHONE = {"width": 390, "height": 844}
PHONE_SIDEWAYS = {"width": 844, "height": 390}


def check(condition: object, complaint: str) -> None:
    if not condition:
        sys.exit(f"failed: {complaint}")


class Tab:
    """The game in one browser tab. Any error on its console ends the run."""

    def __init__(self, context: BrowserContext, address: str, pictures: Path) -> None:
        self.page = context.new_page()
        self.page.set_default_timeout(PATIENCE_SECONDS * 1000)
        self.address, self.pictures = address, pictures
        self.devtools = context.new_cdp_session(self.page)
        self.errors: list[str] = []
        self.expects_errors = False
        self.states: list[State] = []
        self.results: list[str] = []
        self.page.on("console", self._on_console)
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))

    def _on_console(self, message: ConsoleMessage) -> None:
        if message.text.startswith(STILL_LOADING):
            return
        if message.type == "error" and not self.expects_errors:
            self.errors.append(f"{message.text} ({message.location['url']})")
        elif message.text.startswith("probe {"):
            self.states.append(json.loads(message.text.removeprefix("probe ")))
        elif message.text.startswith("{"):
            self.results.append(message.text)

    def open(self, query: str) -> None:
        self.page.goto(f"{self.address}?{query}", wait_until="commit")
        self.states.clear()

    def wait(self, what: str, condition: Callable[[], object]) -> None:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not self.errors and not condition():
            check(time.monotonic() < deadline, f"waited in vain for {what}: {self.states[-1:]}")
            self.page.wait_for_timeout(50)
        check(not self.errors, "the console shows\n" + "\n".join(self.errors))

    def state(self, what: str, condition: Callable[[State], object]) -> State:
        self.wait(what, lambda: self.states and condition(self.states[-1]))
        return self.states[-1]

    def canvas(self) -> dict[str, float]:
        return dict(self.page.locator("canvas").bounding_box())

    def on_page(self, point: Point) -> Point:
        canvas = self.canvas()
        scale = canvas["width"] / self.states[-1]["window"][0]
        return canvas["x"] + point[0] * scale, canvas["y"] + point[1] * scale

    def press(self, button: str, hand: Hand) -> None:
        state = self.state(f"the button {button}", lambda state: button in state["buttons"])
        hand(self, [self.on_page(state["buttons"][button])])

    def follow(self, buttons: str, hand: Hand) -> None:
        for button in buttons.split():
            self.press(button, hand)

    def reach(self, screen: str, popup: str = "") -> State:
        return self.state(
            f"{screen}/{popup}", lambda state: (state["screen"], state["popup"]) == (screen, popup)
        )

    def until(self, what: str, script: str) -> None:
        self.wait(what, lambda: self.page.evaluate(script))

    def swap(self, hand: Hand) -> State:
        """Drags the suggested swap and returns the state after it."""
        before = self.state("a swap", lambda state: state["swap"])
        (x0, y0), (x1, y1) = (self.on_page(before["swap"][end]) for end in ("from", "to"))
        hand(self, [(x0 + (x1 - x0) * part / 4, y0 + (y1 - y0) * part / 4) for part in range(5)])
        return self.state(
            f"a drag by {hand.__name__} to score", lambda state: state["score"] > before["score"]
        )

    def check_fit(self, name: str) -> None:
        size = self.page.viewport_size
        ratio = self.page.evaluate("devicePixelRatio")
        window = [size["width"] * ratio, size["height"] * ratio]
        state = self.state(
            f"the game to fill the {name} page", lambda state: state["window"] == window
        )
        check(self.canvas() == {"x": 0, "y": 0, **size}, f"the {name} canvas is {self.canvas()}")
        extent = self.page.evaluate(
            "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
        )
        check(extent == [size["width"], size["height"]], f"the {name} page scrolls: {extent}")
        for button, (x, y) in state["buttons"].items():
            check(0 < x < window[0] and 0 < y < window[1], f"{button} is off the {name} page")
        self.picture(name)

    def picture(self, name: str) -> None:
        self.page.screenshot(path=self.pictures / f"{name}.png")


def mouse(tab: Tab, path: list[Point]) -> None:
    tab.page.mouse.move(*path[0])
    tab.page.mouse.down()
    for point in path[1:]:
        tab.page.mouse.move(*point)
    tab.page.mouse.up()


def finger(tab: Tab, path: list[Point]) -> None:
    for index, (x, y) in enumerate(path):
        kind = "touchMove" if index else "touchStart"
        tab.devtools.send(
            "Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]}
        )
    tab.devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
