"""Typing and pasting, through the page's field that a phone's keyboard feeds."""

from web_tab import Hand, Tab, check, finger, mouse

BOARDS = ["RRGBYP\nGGBYPH\nBBYPHR\nYYPHRG\nPPHRGB", "HHRGB\nRGBYP\nGBYPH\nBYPHR"]
NAME = "řЖά鑫婷한"


def typed(tab: Tab) -> str:
    return str(tab.page.evaluate("document.activeElement.value"))


def open_the_board(tab: Tab) -> str:
    tab.reach("orb_practice", "orb_board")
    tab.until("the field to take the keys", "document.activeElement.matches('textarea')")
    return typed(tab)


def judge(tab: Tab, is_sound: bool) -> None:
    tab.state(
        f"the board to be {'taken' if is_sound else 'refused'}",
        lambda state: ("Use" in state["buttons"]) == is_sound,
    )


def check_kept(tab: Tab, board: str, hand: Hand) -> None:
    tab.follow("Use Edit", hand)
    kept = open_the_board(tab)
    check(kept == board, f"{board!r} became {kept!r}")


def type_on_a_phone(tab: Tab) -> None:
    tab.open("probe")
    edit_a_board(tab)
    tab.follow("Close Back", finger)
    tab.reach("orb_ladder")
    tab.follow("Back Blocks Marathon", finger)
    end_a_game(tab)
    reach_the_name_by_keys(tab)
    compose_a_name(tab)


def edit_a_board(tab: Tab) -> None:
    keyboard = tab.page.keyboard
    tab.follow("Orbs Practice Edit", finger)
    dealt = open_the_board(tab)
    for letter in "XZ":
        keyboard.insert_text(letter)
        judge(tab, False)
    check(typed(tab) == dealt + "XZ", f"two letters made {dealt!r} into {typed(tab)!r}")
    tab.picture("phone-typo")

    tab.press("Small", finger)
    judge(tab, True)
    box = tab.page.locator("textarea").bounding_box()
    finger(tab, [(box["x"] + 2, box["y"] + 10)])
    dealt = open_the_board(tab)
    check(len(dealt.split()) == 4, f"the field kept the old board: {dealt!r}")
    keyboard.press("Delete")
    judge(tab, False)
    keyboard.insert_text("H")
    judge(tab, True)
    check_kept(tab, "H" + dealt[1:], finger)
    print("ok: a phone's keyboard edits a board at the caret, and each letter is checked")


def reach_the_name_by_keys(tab: Tab) -> None:
    tab.page.keyboard.press("ArrowUp")
    tab.page.keyboard.type("Mar")
    tab.until("the name to be typed", "document.activeElement.value === 'Mar'")
    tab.page.keyboard.press("ArrowDown")
    tab.until("Down to leave the name", "document.activeElement === canvas")
    print("ok: the arrows lead into the name and out of it")


def compose_a_name(tab: Tab) -> None:
    keyboard = tab.page.keyboard
    box = tab.page.locator("input").bounding_box()
    finger(tab, [(box["x"] + 20, box["y"] + 20)])
    tab.until("the name to take the keys", "document.activeElement.matches('input')")
    fonts = tab.page.evaluate("document.fonts.size")
    composing = {"text": "xin ting xin ting", "selectionStart": 17, "selectionEnd": 17}
    tab.devtools.send("Input.imeSetComposition", composing)
    keyboard.insert_text(NAME)
    # Each character is in a slice of its own.
    tab.until("the fonts to arrive", f"document.fonts.size === {fonts + len(NAME)}")
    tab.picture("phone-name")
    keyboard.press("Enter")
    tab.until("the keyboard to close", "document.activeElement === canvas")
    tab.press("Records", finger)
    state = tab.reach("blocks", "blocks_records")
    check(NAME in state["texts"], f"the records lack the name: {state['texts']}")
    check(not state["boxes"], f"{state['boxes']} are drawn as boxes")
    tab.picture("phone-records")
    print("ok: a name from an input method is kept, and drawn with fetched fonts")


def end_a_game(tab: Tab) -> None:
    def drop() -> bool:
        tab.page.keyboard.press("Space", delay=50)
        return bool(tab.page.locator("input").count())

    tab.reach("blocks")
    tab.wait("the well to fill", drop)
    tab.reach("blocks", "blocks_result")


def type_on_a_desktop(tab: Tab) -> None:
    keyboard = tab.page.keyboard
    tab.page.context.grant_permissions(["clipboard-write"])
    tab.open("probe")
    tab.follow("Orbs Practice Edit", mouse)
    open_the_board(tab)
    for board in BOARDS:
        tab.page.evaluate("text => navigator.clipboard.writeText(text)", board)
        keyboard.press("Control+a")
        keyboard.press("Control+v")
        check_kept(tab, board, mouse)
    tab.picture("pasted")
    keyboard.press("Tab")
    tab.until("Tab to leave the field", "document.activeElement === canvas")
    keyboard.press("Shift+Tab")
    open_the_board(tab)
    keyboard.press("Escape")
    tab.reach("orb_practice")
    tab.until("the game to have the keys", "document.activeElement === canvas")
    print("ok: Ctrl+V pastes what was copied last, and keys lead into the field and out of it")
