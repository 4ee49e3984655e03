"""The save in a browser: two tabs, slow frames, and storage that is full or blocked."""

from web_tab import State, Tab, check, mouse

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
    other.page.locator("canvas").blur()
    score = other.swap(mouse)["score"]
    state = reopen(tab)
    check((state["stars"]["1"], state["score"]) == (stars, score), f"a tab lost its work: {state}")
    print("ok: two tabs keep each other's wins and games")

    tab.press("Start", mouse)
    score = tab.swap(mouse)["score"]
    other.page.locator("canvas").blur()
    other.page.locator("canvas").focus()
    other.state("the other tab to catch up", lambda state: state["score"] == score)
    print("ok: a tab catches up with the game that another has played on")

    tab.follow("Pause Map Settings More Clear Erase", mouse)
    tab.reach("title")
    other.page.locator("canvas").blur()
    other.press("Start", mouse)
    other.swap(mouse)
    other.page.close()
    check(reopen(tab)["stars"]["1"] == 0, "cleared progress came back")
    print("ok: cleared progress stays cleared")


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
