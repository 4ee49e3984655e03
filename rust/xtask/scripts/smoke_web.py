"""smoke_web.py BROWSER EXPORT PICTURES SEED: plays the Web export with a real mouse and finger.

The game's `probe` flag says where its buttons and a good swap are. The one line of JSON that this
prints is the result of `autoplay`, for the caller to replay on the command line.
"""

import functools
import http.server
import json
import sys
import threading
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from playwright.sync_api import BrowserContext, ConsoleMessage, Route, sync_playwright

Point = tuple[float, float]
# A line of the probe.
State = dict[str, Any]
Hand = Callable[["Tab", list[Point]], None]

PATIENCE_SECONDS = 240
DESKTOP = {"width": 1024, "height": 640}
PHONE = {"width": 390, "height": 844}
PHONE_SIDEWAYS = {"width": 844, "height": 390}
# Drawing in software lets this run on a machine with no graphics card.
BROWSER_FLAGS = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic"]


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
        self.states: list[State] = []
        self.results: list[str] = []
        self.page.on("console", self._on_console)
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))

    def _on_console(self, message: ConsoleMessage) -> None:
        if message.type == "error":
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


def load_slowly(tab: Tab, query: str) -> None:
    """Holds one file back, so that the progress bar must show a part done."""
    held: list[Route] = []
    tab.page.route("**/*.pck", lambda route: held.append(route))
    tab.open(query)
    bar = tab.page.locator("progress")
    tab.wait(
        "the progress bar",
        lambda: held and bar.is_visible() and 0 < bar.evaluate("bar => bar.position") < 1,
    )
    tab.picture("loading")
    held[0].continue_()
    tab.page.unroute("**/*.pck")
    tab.wait("the progress bar to go", bar.is_hidden)
    print("ok: it loads with a progress bar")


def win_on_a_desktop(tab: Tab, seed: str) -> None:
    load_slowly(tab, f"probe&level=1&seed={seed}")
    check(
        tab.state("the goal", lambda state: state["popup"])["stars"]["1"] == 0,
        "a new player has stars",
    )
    tab.press("Start", mouse)
    state = tab.swap(mouse)
    tab.check_fit("desktop")
    while state["status"] == "playing":
        state = tab.swap(mouse)
    stars = state["stars"]["1"]
    check(state["status"] == "won" and stars > 0, f"the level was not won: {state}")
    tab.picture("won")
    print(f"ok: mouse drags win level 1 with {stars} stars")

    tab.open("probe")
    kept = tab.state("the title", lambda state: state["screen"] == "title")["stars"]["1"]
    check(kept == stars, f"{stars} stars were {kept} after a reload")
    print("ok: the stars outlast a reload")


def play_on_a_phone(tab: Tab) -> None:
    tab.open("probe&lang=zh")
    check(
        tab.state("the title", lambda state: state["buttons"])["language"] == "zh",
        "it is not in Chinese",
    )
    tab.picture("phone-title")
    tab.press("Play", finger)
    tab.press("Level1", finger)
    tab.state("the goal", lambda state: state["popup"])
    tab.picture("phone-goal")
    tab.press("Start", finger)
    tab.swap(finger)
    tab.check_fit("phone")
    tab.page.set_viewport_size(PHONE_SIDEWAYS)
    tab.check_fit("phone-sideways")
    if tab.states[-1]["status"] == "playing":
        tab.swap(finger)
    print("ok: touch drags play on a phone, upright and sideways")


def autoplay(tab: Tab, seed: str) -> None:
    tab.open(f"autoplay&level=1&seed={seed}")
    tab.wait("the result of autoplay", lambda: tab.results)
    print(*tab.results, sep="\n")


def autoplay_orbs(tab: Tab, seed: str) -> None:
    tab.open(f"autoplay&mode=orbs&seed={seed}")
    tab.wait("the result of a battle", lambda: tab.results)
    tab.picture("orbs")
    print("orbs", *tab.results)


def autoplay_blocks(tab: Tab, seed: str) -> None:
    tab.open(f"autoplay&mode=blocks&seed={seed}")
    tab.wait("the result of a sprint", lambda: tab.results)
    tab.picture("blocks")
    print("blocks", *tab.results)


class QuietHandler(http.server.SimpleHTTPRequestHandler):
    """A plain static host, with none of the headers that threads would need."""

    def log_message(self, *_: object) -> None:
        pass


def main(program: str, export: Path, pictures: Path, seed: str) -> None:
    # Served from a subfolder, as game portals do.
    handler = functools.partial(QuietHandler, directory=export.parent)
    server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    address = f"http://127.0.0.1:{server.server_port}/{export.name}/"
    phone = {"viewport": PHONE, "device_scale_factor": 2, "is_mobile": True, "has_touch": True}
    scenarios: list[tuple[dict[str, Any], Callable[[Tab], None]]] = [
        ({"viewport": DESKTOP}, functools.partial(win_on_a_desktop, seed=seed)),
        (phone, play_on_a_phone),
        ({"viewport": PHONE}, functools.partial(autoplay, seed=seed)),
        ({"viewport": PHONE}, functools.partial(autoplay_orbs, seed=seed)),
        ({"viewport": PHONE}, functools.partial(autoplay_blocks, seed=seed)),
    ]
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=BROWSER_FLAGS)
        for device, scenario in scenarios:
            with browser.new_context(**device) as context:
                scenario(Tab(context, address, pictures))


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]), Path(sys.argv[3]), sys.argv[4])
