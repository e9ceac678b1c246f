import pytest

from game.cli import main


def test_it_prints_only_the_count(capsys):
    assert main(["perft", "IOL"]) == 0
    assert capsys.readouterr().out == "5266\n"


@pytest.mark.parametrize(("queue", "cause"), [("IX", "unknown piece 'X'"), ("I" * 2000, "longer")])
def test_a_bad_queue_is_named(capsys, queue, cause):
    assert main(["perft", queue]) == 1
    assert cause in capsys.readouterr().err
