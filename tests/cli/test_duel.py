import json
import shlex
import signal
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest

from game.cli import tbp_player
from game.cli.duel_round import play_rounds
from game.cli.tbp_process import BotError
from game.formats import recording
from game.formats.playback import verify
from game.formats.replay import from_text
from game.formats.standings import standings_of
from tests.cli.running import run

JOIN = subprocess.list2cmdline if sys.platform == "win32" else shlex.join


def bot(fault="steady", moves=999, *more):
    script = Path(__file__).with_name("scripted_bot.py")
    return JOIN([sys.executable, "-S", str(script), fault, str(moves), *map(str, more)])


@pytest.fixture
def duel(capsys, monkeypatch):
    def play(*words):
        """The exit code, the replays, which are verified, and the lines of standard error."""
        code, printed, told = run(capsys, monkeypatch, "duel", *words)
        replays = [from_text(line) for line in printed.splitlines()]
        for replay in replays:
            verify(replay)
        assert "\x1b" not in told
        return code, replays, told.splitlines()

    return play


def have_ended(file):
    ids = list(map(int, file.read_text().split()))
    assert len(ids) == 2

    def runs(each):
        try:
            return psutil.Process(each).status() != psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return False

    return soon(lambda: not any(map(runs, ids)))


def soon(condition):
    deadline = time.monotonic() + 20
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.01)
    return condition()


def test_equal_bots_win_in_turn_and_either_can_be_reviewed(capsys, monkeypatch):
    code, printed, told = run(capsys, monkeypatch, "duel", bot(), bot(), "--rounds", "2")
    assert code == 0 and "Attack a piece" in told
    result = json.loads(run(capsys, monkeypatch, "verify", printed)[1])
    assert result["round_winners"] == ["steady bot B", "steady bot A", "steady bot B"]
    assert result["winner"] == "steady bot B"
    short = run(capsys, monkeypatch, "duel", bot("one"), bot("two"), "--pieces=1", "--rounds=1")[1]
    for name in ("one bot", "two bot"):
        review = json.loads(run(capsys, monkeypatch, "review", short, "--player", name)[1])
        assert (review["player"], len(review["moves"])) == (name, 1)


def test_rounds_at_the_limit_are_drawn_and_each_match_has_its_line(duel):
    code, replays, told = duel(bot(), bot(), "--pieces=3", "--rounds=2", "--matches=2", "--seed=8")
    assert code == 0 and [each.games[0].setup.seed for each in replays] == [8, 9]
    assert [game.result.pieces for each in replays for game in each.games] == [3] * 8
    assert standings_of(replays[0].rounds).round_winners == (None, None)
    assert told[3] == "Round 4: drawn at piece 3 (both lasted to the limit)"


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ("crash", "exited with code 1 before it sent `suggestion`; its last words were 'out of"),
        ("hang", "sent no `suggestion` within 0.5 s"),
        ("rubbish", "hello', which is not a message"),
        ("refuse", "cannot play: 'unsupported_rules'"),
        ("flood", "printed 10,000 lines and no `suggestion`"),
        ("endless", "printed a line of over 1,048,576 bytes"),
    ],
)
def test_a_bot_that_breaks_down_forfeits_and_what_was_played_is_kept(duel, fault, cause):
    timeout = "--timeout-ms=500" if fault == "hang" else "--timeout-ms=20000"
    code, [replay], told = duel(bot(fault, 3), bot(), timeout)
    assert code == 1 and told[-1].startswith(f"plumbfall: {fault} bot ") and cause in told[-1]
    assert (replay.games[0].result.pieces, standings_of(replay.rounds).winner) == (3, 1)


@pytest.mark.parametrize(("fault", "said"), [("nothing", "nothing"), ("illegal", "no legal move")])
def test_a_bot_without_a_move_loses_only_the_round(duel, fault, said):
    code, [replay], told = duel(bot(), bot(fault, 2), "--rounds=2")
    assert code == 0 and standings_of(replay.rounds).round_winners == (0, 0)
    assert told[0].endswith(f"({fault} bot suggested {said})")
    assert told[-1].split()[2:4] == ["0", "2"]  # the pieces that dropped by themselves do not count


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["no-such-bot", bot()], "cannot start bot A, 'no-such-bot'"),
        ([bot(), " "], "cannot start bot B, ' ' (the command is empty)"),
        ([bot(), bot("crash", -1)], "bot B exited with code 1 before it sent `info`"),
        ([bot(), bot(), "--rounds=4"], "--rounds to win must be one of 1, 2, 3, 5, 7"),
        ([bot(), bot(), "--seed=-1"], "--seed must be from 0 to 4294967295"),
        ([bot(), bot(), "--pieces=0"], "--pieces must be from 1"),
    ],
)
def test_a_duel_that_cannot_start_gets_one_line(duel, words, cause):
    code, replays, [line] = duel(*words)
    assert (code, replays) == (1, []) and cause in line


def test_a_bot_that_never_greets_is_given_up(duel, monkeypatch):
    monkeypatch.setattr(tbp_player, "START_SECONDS", 0.05)
    told = duel(bot("hang", -1), bot(), "--timeout-ms=1")[2]
    assert told == ["plumbfall: bot A sent no `info` within 0.05 s"]


def test_a_match_stops_while_it_still_fits_a_replay(duel, monkeypatch):
    monkeypatch.setattr(recording, "MAX_INPUTS", 1030)
    code, [replay], told = duel(bot(), bot())
    assert code == 0 and "The match stops here: a replay holds no more." in told
    assert standings_of(replay.rounds).round_winners == (1, None)


def test_what_a_crashed_bot_started_is_ended(duel, tmp_path):
    duel(bot("crash", 1, tmp_path / "ids"), bot(), "--timeout-ms=300")
    assert have_ended(tmp_path / "ids")


@pytest.mark.skipif(sys.platform == "win32", reason="a test cannot press Ctrl-C there")
def test_an_interrupted_duel_prints_its_replay_and_leaves_no_process(tmp_path):
    bots = [bot("hang", 14, tmp_path / "ids"), bot()]
    command = [sys.executable, "-m", "game", "duel", *bots, "--wait-ms=5"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert process.stderr.readline().startswith(b"Round 1")
        process.send_signal(signal.SIGTERM)
        printed, told = process.communicate()
    verify(replay := from_text(printed.decode()))
    assert process.returncode == 130 and b"Traceback" not in told
    assert standings_of(replay.rounds).round_winners[0] == 1 and have_ended(tmp_path / "ids")


def test_a_program_can_play_rounds_and_read_their_figures():
    reports = list(play_rounds([bot(), bot()], 2))
    assert [each.winner for each in reports] == [1, 0]
    assert all(abs(each.pieces[0] - each.pieces[1]) == 1 for each in reports)
    with pytest.raises(BotError, match="crash bot exited"):
        list(play_rounds([bot(), bot("crash", 1)], 1))
