"""The whole game, from a link to game over."""

from tools.browser.playthrough import play_a_game


def test_a_game_is_played_from_a_link_to_the_result(any_page, server):
    status = play_a_game(any_page, server.url)
    assert (status["screen"], status["mode"]) == ("result", "marathon")
    assert status["link"].startswith(server.url + "#replay=")
