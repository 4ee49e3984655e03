"""The save in a browser: two tabs, slow frames, storage that is full or blocked, and files."""

from pathlib import Path

from web_tab import State, Tab, check, mouse

# Written on a desktop.
KEPT_SAVE = Path(__file__).parents[3] / "godot-project/tests/kit/saves/version_1_all_modes.cfg"
COUNT_REQUESTS_TO_PERSIST = """
    const persist = navigator.storage.persist.bind(navigator.storage);
    window.requests = 0;
    navigator.storage.persist = () => (window.requests++, persist());
"""
SLOW_FRAMES = """() => {
    window.slowFrames = 0;
    requestAnimationFrame(function dawdle() {
        for (const end = performance.now() + 300; performance.now() < end; );
        window.slowFrames++;
        requestAnimationFrame(dawdle);
    });
}"""
FILL_THE_STORAGE = """() => {
    for (let size = 1 << 22, key = 0; size >= 1; ) {
        try { localStorage.setItem(key++, 'x'.repeat(size)); } catch { size >>= 1; }
    }
}"""
# What Chromium does to a page whose site may not keep data.
BLOCK_THE_STORAGE = """
    const deny = () => { throw new DOMException('Access is denied.', 'SecurityError'); };
    Object.defineProperty(window, 'localStorage', { get: deny });
    IDBFactory.prototype.open = deny;
"""
STORED_SAVE = """async () => {
    const answer = (request) => new Promise((done) => {
        request.onsuccess = () => done(request.result);
    });
    const base = await answer(indexedDB.open('/userfs'));
    const files = await answer(base.transaction('FILE_DATA').objectStore('FILE_DATA').getAll());
    base.close();
    return files.map((file) => new TextDecoder().decode(file.contents)).join();
}"""


def reopen(tab: Tab) -> State:
    tab.open("probe")
    return tab.state("the game", lambda state: state["buttons"])


def begin(tab: Tab, level: int) -> State:
    tab.open(f"probe&level={level}&seed=1")
    tab.press("Start", mouse)
    return tab.reach("level")


def share_with_a_second_tab(tab: Tab) -> None:
    tab.page.add_init_script(COUNT_REQUESTS_TO_PERSIST)
    other = Tab(tab.page.context, tab.address, tab.pictures)
    begin(other, 2)
    state = begin(tab, 1)
    while state["status"] == "playing":
        state = tab.swap(mouse)
    stars = state["stars"]["1"]
    check(stars > 0, f"the level was not won: {state}")
    check(tab.page.evaluate("requests") == 1, "persistent storage was not asked for once")
    leave(other)
    check(reopen(tab)["stars"]["1"] == stars, "leaving the other tab lost the win")
    print("ok: a win outlasts leaving another tab")

    score = other.swap(mouse)["score"]
    state = reopen(tab)
    check((state["stars"]["1"], state["score"]) == (stars, score), f"a tab lost its work: {state}")
    print("ok: two tabs keep each other's wins and games")

    leave(other)
    tab.press("Start", mouse)
    score = tab.swap(mouse)["score"]
    other.page.locator("canvas").focus()
    other.state("the other tab to catch up", lambda state: state["score"] == score)
    print("ok: a tab catches up with the game that another has played on")

    tab.follow("Pause Map", mouse)
    # The pause has a Settings button too.
    tab.reach("map")
    tab.follow("Settings More Clear Erase", mouse)
    tab.reach("title")
    leave(other)
    other.press("Start", mouse)
    other.swap(mouse)
    other.page.close()
    check(reopen(tab)["stars"]["1"] == 0, "cleared progress came back")
    print("ok: cleared progress stays cleared")


def leave(tab: Tab) -> None:
    """Under automation every tab has the focus, so this takes it from the game instead."""
    tab.page.locator("canvas").blur()
    for _ in range(3):
        tab.page.evaluate("new Promise(requestAnimationFrame)")


def reload_in_a_move(tab: Tab) -> None:
    swap = begin(tab, 2)["swap"]
    tab.page.evaluate(SLOW_FRAMES)
    mouse(tab, [tab.on_page(swap["from"]), tab.on_page(swap["to"])])
    tab.until("the move to show", f"slowFrames >= {tab.page.evaluate('slowFrames') + 3}")
    score = reopen(tab)["score"]
    check(score > 0, "a reload lost the last move")
    print("ok: with slow frames, a reload keeps the move that is being shown")

    # The first release kept its saves there alone.
    tab.wait("Godot's files", lambda: swap["move"] in tab.page.evaluate(STORED_SAVE))
    tab.page.evaluate("localStorage.clear()")
    check(reopen(tab)["score"] == score, "a save in Godot's files was not opened")
    print("ok: a save that is only in Godot's files opens")


def run_out_of_storage(tab: Tab) -> None:
    reopen(tab)
    tab.page.evaluate(FILL_THE_STORAGE)
    expect_notice(tab, "full", "QuotaExceededError")
    tab.page.add_init_script(BLOCK_THE_STORAGE)
    expect_notice(tab, "blocked", "SecurityError")


def expect_notice(tab: Tab, name: str, cause: str) -> None:
    # Not by `wait`, which ends the run at the errors that the failed writes log.
    with tab.page.expect_console_message(lambda message: "could not be saved" in message.text):
        tab.open("probe&level=1")
    check(any(cause in error for error in tab.errors), f"{cause} is not in the log: {tab.errors}")
    tab.picture(f"storage-{name}")
    tab.page.goto("about:blank")
    tab.errors.clear()
    print(f"ok: the player is told of {name} storage")


def carry_progress_in_a_file(tab: Tab) -> None:
    tab.open("probe&lang=ja")
    tab.follow("Settings More", mouse)
    save = KEPT_SAVE.read_bytes()
    upload(tab, save[: len(save) // 2])
    state = tab.state("a refusal", lambda state: "progress.cfg: " in state["notice"])
    check(state["stars"]["1"] == 0 and state["popup"] == "settings", f"half a file gave {state}")
    upload(tab, save)
    state = tab.reach("title", "import_progress")
    check(not state["boxes"], f"{state['boxes']} are drawn as boxes")
    tab.picture("import")
    tab.press("Erase", mouse)
    tab.reach("title")
    check(reopen(tab)["stars"]["1"] == 3, "the imported stars did not outlast a reload")
    print("ok: a desktop's progress is imported, and half of it is refused")

    tab.follow("Settings More", mouse)
    with tab.page.expect_download() as download:
        tab.press("Export", mouse)
    text = Path(download.value.path()).read_text(encoding="utf-8")
    is_whole = text.endswith("complete=true\n") and "hammer=17" in text and "小果" in text
    check(is_whole, f"the download is {text}")
    print("ok: the progress is exported as a download")


def upload(tab: Tab, contents: bytes) -> None:
    with tab.page.expect_file_chooser() as chooser:
        tab.press("Import", mouse)
    chooser.value.set_files({"name": "progress.cfg", "mimeType": "text/plain", "buffer": contents})
