"""What practice leaves to the page: a fumen's comment, and typing."""

from game.formats.fumen import Page, encode

COMMENT = '開幕テンプレ <img src=x onerror="alert(1)"><b>太字</b>'


def test_a_fumen_comment_is_plain_dom_text_and_a_queue_can_be_typed(page, server):
    fumen = encode([Page(("XXX____XXX", "XXX____XXX"), comment=COMMENT)])
    page.open(f"{server.url}#fumen={fumen}%20TSD%20setup", screen="play")  # as chats add words
    assert page.status()["mode"] == "practice"
    shown = "const all = document.querySelectorAll('#captions *'); "
    shown += "return [...all].map((each) => each.textContent)"
    assert page.wait(lambda: page.run(shown)) == [COMMENT]

    page.press("Escape")
    page.wait_status(screen="pause")
    assert page.run(shown) == []
    page.press("ArrowDown", "ArrowDown", "ArrowRight", "ArrowUp", "Enter")
    page.wait(lambda: page.run("return document.activeElement.id") == "field")
    page.press("KeyI", "KeyI", "Enter")
    page.frames(4)
    page.press("Enter")
    page.wait_status(screen="play")
    page.press("Space", "Space")
    assert page.wait_status(pieces=2)["lines"] == 2
    assert page.errors() == []
