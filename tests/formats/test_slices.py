"""Long input is written and read in many slices, and nothing is lost where they meet."""

from random import Random
from urllib.parse import quote

import pytest

from game.engine import Handling, Input
from game.formats import envelope, fumen, replay
from game.formats.links import FumenLink, PlayLink, ReplayLink, parse_link, parsing_link
from game.formats.replay import Recording, Replay, ReplayError, Result
from game.work import Job
from tests.formats.games import sprint

FUMEN = "v115@bhF8NeAgH"


def sliced(work):
    job, progress = Job(work), []
    while job.step():
        progress.append(job.progress)
    assert progress == sorted(progress)
    assert all(0 <= each <= 1 for each in progress)
    return job.result, len(progress)


@pytest.mark.parametrize("attack_every", [7, 1999, 10**9])
def test_a_long_replay(attack_every):
    random, time, inputs = Random(0), 0, []
    for number in range(1, 40_001):
        time += 70_000 if number % 1000 == 1 else random.randrange(300)
        if number % attack_every:
            inputs.append(Input(time, "step", random.choice(("cw", "left"))))
        elif number % 2:
            inputs.append(Input(time, "garbage", rows=number % 9 + 1))
        else:
            inputs.append(Input(time, "handling", handling=Handling(das=number % 99)))
    game = Recording(sprint().games[0].setup, tuple(inputs), Result(0, 0, 0, time))
    long = Replay((game,))
    code, slices_to_write = sliced(replay.encoding(long))
    read, slices = sliced(replay.reading_file(replay.file_bytes(long, code)))
    assert (read, slices >= 20, slices_to_write >= 80) == (long, True, True)


def test_a_long_code_is_checked_to_its_end():
    data = Random(0).randbytes(300_000) + b"\xcf\x3c\xf3" * 100_000 + b"\xff" * 300_001
    code = envelope.seal(data)
    read, slices = sliced(envelope.unsealing(code))
    assert (read == data, slices > 10) == (True, True)
    with pytest.raises(ReplayError, match="altered"):
        envelope.unseal(f"{code[:-20]}A{code[-19:]}")
    wrapped = "\n".join(code[at : at + 76] for at in range(0, len(code), 76))
    link, slices = sliced(parsing_link(f"#replay={wrapped} gg"))
    assert (link == ReplayLink(code), slices > 30) == (True, True)


def test_a_long_fumen():
    pages = [fumen.Page(("X_________",) * (number % 3)) for number in range(2000)]
    read, slices = sliced(fumen.decoding(fumen.encode(pages)))
    assert (read == pages, slices > 100) == (True, True)


@pytest.mark.parametrize(
    ("text", "link"),
    [
        (FUMEN, FumenLink(FUMEN)),
        (quote(quote("\u200b".join(FUMEN))), FumenLink(FUMEN)),
        ("#play=zen&amp;seed=7", PlayLink("zen", 7)),
    ],
)
def test_a_link_is_found_across_the_end_of_a_slice(text, link):
    for before in range(len(text) + 2):
        assert parse_link("." * (32_768 - before) + text + "." * 2000) == link
