"""The page as an app: a link to it, installing it, playing offline, and a new version."""

import hashlib
import json
import re
import shutil
import tempfile
from collections.abc import Callable
from pathlib import Path

from playwright.sync_api import BrowserContext
from web_host import Host
from web_saves import reopen
from web_tab import Tab, check, mouse
from web_typing import end_a_game

WORKER = "service_worker.js"
NEW_VERSION = "0123456789abcdef"
# What the new version's script has at its end.
NEW_LINE = b"\nwindow.isNew = true;\n"
LOOK_FOR_UPDATE = """async () => {
    const registration = await (await navigator.serviceWorker.ready).update();
    const worker = registration.installing;
    while (worker?.state === 'installing') await new Promise((go) => worker.onstatechange = go);
    return worker?.state;
}"""
# Chromium changes workers only while the old one is idle, so an update must not wait for that.
KEEP_THE_WORKER_BUSY = """for (let count = 0; count < 200; count++) {
    setTimeout(() => fetch('icon-192.png').catch(() => {}), 5 * count);
}"""


def live_as_an_app(start: Callable[[str], BrowserContext], export: Path, pictures: Path) -> None:
    """`start` starts the browser with a profile. It installs nothing in a private window."""
    with tempfile.TemporaryDirectory() as scratch:
        site, profile = Path(scratch, "game"), f"{scratch}/profile"
        shutil.copytree(export, site)
        host = Host(site)
        with start(profile) as context:
            visit_once(Tab(context, host.address, pictures))
        host.stop()
        with start(profile) as context:
            tab = Tab(context, host.address, pictures)
            # Else its own cache could answer for the worker.
            tab.devtools.send("Network.clearBrowserCache")
            score = play_offline(tab)
            host = Host(site, host.port)
            take_an_update(tab, site, score)
        host.stop()


def visit_once(tab: Tab) -> None:
    reopen(tab)
    tab.until("the worker to have the game", "navigator.serviceWorker.controller !== null")
    faults = tab.devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    faults += tab.devtools.send("Page.getAppManifest")["errors"]
    check(not faults, f"the browser would not install it: {faults}")
    print("ok: the browser can install the game")

    title, description, picture, width = (
        tab.page.locator(f"meta[property='og:{name}']").get_attribute("content")
        for name in ("title", "description", "image", "image:width")
    )
    check(title == "MatchThree" and description, f"a link shows {title!r} and {description!r}")
    measure = "async (file) => (await createImageBitmap(await (await fetch(file)).blob())).width"
    check(tab.page.evaluate(measure, Path(picture).name) == int(width), "its picture is amiss")
    print("ok: a link has a title, a description and a picture")


def play_offline(tab: Tab) -> int:
    """Returns the score of the game that it leaves on the screen."""
    tab.open("autoplay&mode=orbs&seed=1")
    tab.wait("the result of a battle", lambda: tab.results)
    check(json.loads(tab.results[0])["status"] == "won", f"the battle ended in {tab.results}")
    tab.open("probe&mode=blocks")
    end_a_game(tab)
    tab.picture("offline")
    tab.press("Menu", mouse)
    tab.reach("blocks_menu")
    tab.follow("Back Play Level1 Start", mouse)
    score = int(tab.swap(mouse)["score"])
    print("ok: after one visit, all three modes play with the host stopped")
    return score


def take_an_update(tab: Tab, site: Path, score: int) -> None:
    old_version = upload_all_but_the_script(site)
    check(tab.page.evaluate(LOOK_FOR_UPDATE) == "redundant", "half an upload was taken")
    with (site / "index.js").open("ab") as script:
        script.write(NEW_LINE)
    check(tab.page.evaluate(LOOK_FOR_UPDATE) == "installed", "the new version was not taken")
    print("ok: a new version is taken only when the host has all of it")

    other = Tab(tab.page.context, tab.address, tab.pictures)
    reopen(other)
    check(version_in(other) == (old_version, False), "an update cut in on an open game")
    other.page.close()
    tab.page.add_init_script(KEEP_THE_WORKER_BUSY)
    state = reopen(tab)
    check(version_in(tab) == (NEW_VERSION, True), f"the page is {version_in(tab)}")
    check(state["score"] == score, f"the update lost the game: {state}")
    kept = tab.page.evaluate("caches.keys()")
    check(kept == [f"{tab.address} {NEW_VERSION}"], f"the browser keeps {kept}")
    print("ok: it waits until no game is open, then comes whole, and the game goes on")


def upload_all_but_the_script(site: Path) -> str:
    """Returns the version that was there."""
    found = re.search(r"VERSION = '(\w+)'", (site / WORKER).read_text(encoding="utf-8"))
    old_version = found[1] if found else ""
    script = (site / "index.js").read_bytes()
    old_hash, new_hash = (hashlib.sha256(it).hexdigest() for it in (script, script + NEW_LINE))
    for file in (site / WORKER, site / "index.html"):
        text = file.read_text(encoding="utf-8").replace(old_version, NEW_VERSION)
        file.write_text(text.replace(old_hash, new_hash), encoding="utf-8")
    return old_version


def version_in(tab: Tab) -> tuple[str, bool]:
    """The page's version, and whether its script is the new one."""
    source = tab.page.locator("script[src]").get_attribute("src")
    return source.partition("?")[2], tab.page.evaluate("window.isNew === true")
