"""smoke_web.py BROWSER EXPORT PICTURES SEED WORD: plays the Web export with a mouse and a finger.

It runs the scenarios whose names hold WORD. The one line of JSON that this prints is the result
of `autoplay`, for the caller to replay on the command line.
"""

import functools
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import web_app
import web_page
import web_saves
import web_typing
from playwright.sync_api import sync_playwright
from web_host import Host
from web_tab import DESKTOP, PHONE, PHONE_SIDEWAYS, SMALL, Tab, check, finger, mouse

# Drawing in software lets this run on a machine with no graphics card.
BROWSER_FLAGS = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic"]


def win_on_a_desktop(tab: Tab, seed: str) -> None:
    web_page.load_slowly(tab, f"probe&level=1&seed={seed}")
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
    tab.open("probe&lang=zh-CN")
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
    tab.page.set_viewport_size(PHONE)
    tab.check_fit("phone")
    check(tab.page.evaluate("visualViewport.scale") == 1, "the page is left zoomed out")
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


def main(program: str, export: Path, pictures: Path, seed: str, word: str) -> None:
    address = Host(export).address
    phone = {"viewport": PHONE, "device_scale_factor": 2, "is_mobile": True, "has_touch": True}
    scenarios: list[tuple[dict[str, Any], Callable[[Tab], None]]] = [
        ({"viewport": DESKTOP}, functools.partial(win_on_a_desktop, seed=seed)),
        (phone, play_on_a_phone),
        ({"viewport": DESKTOP}, web_page.live_in_a_browser),
        (phone, web_typing.type_on_a_phone),
        ({"viewport": DESKTOP}, web_typing.type_on_a_desktop),
        ({"viewport": SMALL}, web_saves.share_with_a_second_tab),
        ({"viewport": DESKTOP}, web_saves.reload_in_a_move),
        ({"viewport": DESKTOP}, web_saves.run_out_of_storage),
        ({"viewport": SMALL}, web_saves.carry_progress_in_a_file),
        ({"viewport": PHONE}, functools.partial(autoplay, seed=seed)),
        ({"viewport": PHONE}, functools.partial(autoplay_orbs, seed=seed)),
        ({"viewport": PHONE}, functools.partial(autoplay_blocks, seed=seed)),
    ]
    chosen = [pair for pair in scenarios if word in getattr(pair[1], "func", pair[1]).__name__]
    is_app_chosen = word in web_app.live_as_an_app.__name__
    check(chosen or is_app_chosen, f"no scenario has {word!r} in its name")
    options = {"executable_path": program, "args": BROWSER_FLAGS}
    with sync_playwright() as playwright:
        with playwright.chromium.launch(**options) as browser:
            for device, scenario in chosen:
                with browser.new_context(**device) as context:
                    scenario(Tab(context, address, pictures))
        if is_app_chosen:
            start = playwright.chromium.launch_persistent_context
            web_app.live_as_an_app(
                functools.partial(start, viewport=SMALL, **options), export, pictures
            )


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]), Path(sys.argv[3]), sys.argv[4], sys.argv[5])
