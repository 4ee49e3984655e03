"""The page around the game: its loading bar, Back, shortcuts, full screen and lost graphics."""

import math

from playwright.sync_api import Route
from web_tab import Tab, check, mouse

SHORTCUTS = ["F5", "F11", "F12", "Control+l", "Control+r", "Meta+l", "Alt+d"]
GAME_KEYS = ["Escape", "Backspace", "PageDown", "Shift+x"]


def load_slowly(tab: Tab, query: str) -> None:
    """Holds the library back, so that the progress bar must show the share of all the rest."""
    held: list[Route] = []
    library = "**/*matchthree*.wasm"
    tab.page.route(library, lambda route: held.append(route))
    tab.open(query)
    tab.wait("the library to be asked for", lambda: held)
    files = [tab.address + name for name in ("index.wasm", "index.side.wasm", "index.pck")]
    *arrived, rest = (
        int(tab.page.request.head(file).headers["content-length"])
        for file in (*files, held[0].request.url)
    )
    share = sum(arrived) / (sum(arrived) + rest)
    bar = tab.page.locator("progress")
    tab.wait(
        f"the progress bar to show {share:.0%}",
        lambda: bar.is_visible() and math.isclose(bar.evaluate("bar => bar.position"), share),
    )
    tab.picture("loading")
    held[0].continue_()
    tab.page.unroute(library)
    tab.wait("the progress bar to go", bar.is_hidden)
    print("ok: the progress bar counts every file")


def live_in_a_browser(tab: Tab) -> None:
    explain_a_mistake(tab)
    leave_shortcuts_alone(tab)
    go_back(tab)
    lose_the_graphics(tab)
    follow_full_screen(tab)
    tab.press("Close", mouse)
    tab.reach("title")
    tab.page.evaluate("history.back()")
    tab.wait("Back on the title to leave the site", lambda: tab.page.url == "about:blank")
    print("ok: Back leaves the site from the title")


def explain_a_mistake(tab: Tab) -> None:
    # It is named on the console too.
    tab.expects_errors = True
    tab.open("probe&level=999")
    tab.state("the mistake to be named", lambda state: "no level 999" in state["notice"])
    tab.picture("mistake")
    tab.expects_errors = False
    print("ok: a mistake in the address is shown")


def leave_shortcuts_alone(tab: Tab) -> None:
    tab.page.evaluate("addEventListener('keydown', (event) => window.lastKey = event, true)")
    for key in SHORTCUTS + GAME_KEYS:
        tab.page.keyboard.press(key)
        is_taken = tab.page.evaluate("lastKey.defaultPrevented")
        check(is_taken == (key in GAME_KEYS), f"{key} went to the wrong one of game and browser")
    print("ok: the browser keeps its shortcuts")


def go_back(tab: Tab) -> None:
    tab.follow("Play Level1 Start", mouse)
    tab.reach("level")
    for popup in ["pause", "", "pause"]:
        tab.page.evaluate("history.back()")
        tab.reach("level", popup)
    print("ok: Back pauses a level and closes a popup")


def lose_the_graphics(tab: Tab) -> None:
    tab.follow("Settings Display FullScreen", mouse)
    tab.until("full screen", "document.fullscreenElement !== null")
    tab.page.on("dialog", lambda dialog: tab.errors.append(dialog.message))
    tab.page.evaluate(
        "canvas.getContext('webgl2').getExtension('WEBGL_lose_context').loseContext()"
    )
    reload = tab.page.get_by_role("button", name="Reload")
    tab.wait("an offer to reload", reload.is_visible)
    tab.picture("graphics-lost")
    tab.states.clear()
    tab.expects_errors = True
    reload.click()
    tab.reach("title")
    tab.expects_errors = False
    print("ok: lost graphics are explained, and a button brings the game back")


def follow_full_screen(tab: Tab) -> None:
    check(tab.page.evaluate("document.fullscreenElement === null"), "it is on before a click")
    tab.follow("Settings Display", mouse)
    tab.until("full screen to come back", "document.fullscreenElement !== null")
    tab.state("the switch to be on", lambda state: "FullScreen" in state["switched_on"])
    tab.page.evaluate("document.exitFullscreen()")
    tab.state("the switch to go off", lambda state: "FullScreen" not in state["switched_on"])
    print("ok: full screen comes back at the first click, and its switch follows the browser")
