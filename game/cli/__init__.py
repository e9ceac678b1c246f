"""`python -m game`: opens the game, or runs a command that needs no window."""

import argparse
import importlib
import os
import sys
from collections.abc import Sequence
from typing import NoReturn

from game import __version__, mods

_LINK_SIGNS = ("#", "://", "@")  # a fragment, an address, a fumen
_MODULES = {"import": "importing"}  # where a command's name cannot be a module's


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message}\n")


def _parser() -> argparse.ArgumentParser:
    """Each command is a module here whose `run` takes the command's arguments by name."""
    parser = _Parser(
        prog="plumbfall",
        description="With no command, or with a link such as '#play=sprint', opens the game.",
    )
    parser.add_argument("--version", action="version", version=__version__)
    add = parser.add_subparsers(dest="command", required=True, metavar="COMMAND").add_parser
    add("sim", help="play scripted games, one line of JSON each")
    replay = "a replay file, code or link"
    add("verify", help="play a replay again and check its result").add_argument(
        "replay", help=replay
    )
    review = add("review", help="print the coach's review of a game").add_argument
    games = f"{replay}, a file that import reads, a fumen with moves, or placements in JSON"
    review("replay", metavar="GAME", help=games)
    goals = ("attack", "lines", "dig", "score")
    review("--goal", choices=goals, help="what to judge by (default: what the game was played for)")
    review("--player", metavar="NAME", help="in an imported game (default: the first)")
    review("--round", type=int, metavar="N", dest="number", help="from 1 (default: all)")
    review("--text", action="store_true", help="a short report in plain words, in place of JSON")
    add("import", help="read a TETR.IO or Jstris replay, one line of JSON a game").add_argument(
        "file", metavar="FILE", help="a .ttr or .ttrm, or a Jstris replay as JSON or packed text"
    )
    add("bot", help="run the bot over standard input and output (TBP)").add_argument(
        "--think-ms", type=int, default=25, metavar="N", help="time for each move (default 25)"
    )
    duel = add("duel", help="play two protocol bots against each other, and print the replay")
    duel.add_argument("first", metavar="COMMAND_A", help="such as 'plumbfall bot --think-ms 5'")
    duel.add_argument("second", metavar="COMMAND_B", help="the other bot")
    for flag, default, meaning in (
        ("--seed", 0, "of the pieces and the garbage"),
        ("--rounds", 3, "to win a match: 1, 2, 3, 5 or 7"),
        ("--matches", 1, "each with the next seed, and a replay on a line of its own"),
        ("--pieces", 1000, "for each bot, after which a round is drawn"),
        ("--wait-ms", 0, "before each `suggest`, for a bot that thinks until it is asked"),
        ("--timeout-ms", 10_000, "for a bot to answer, or forfeit"),
    ):
        meaning += f" (default {default})"
        duel.add_argument(flag, type=int, default=default, metavar="N", help=meaning)
    add("perft", help="count placement sequences").add_argument("queue", help="such as IOLJ")
    solve = add("solve", help="find all clears, one line of JSON each").add_argument
    solve("--field", metavar="FILE", help="solution-finder's field.txt, in place of the lines")
    solve("--patterns", metavar="FILE", help="its patterns.txt, or a pattern such as 'T,*p4'")
    add("fumen", help="read or write fumen, one a line").add_argument(
        "direction", choices=("decode", "encode")
    )
    return parser


def main(arguments: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if arguments is None else arguments)
    if not words or (len(words) == 1 and any(sign in words[0] for sign in _LINK_SIGNS)):
        command, options = "window", {"link": words[0] if words else None}
    else:
        options = vars(_parser().parse_args(words))
        command = str(options.pop("command"))
    mods.load()
    try:
        module = _MODULES.get(command, command)
        return int(importlib.import_module(f"game.cli.{module}").run(**options))
    except ValueError as error:
        print(f"plumbfall: {error}", file=sys.stderr)
        return 1
    except BrokenPipeError:
        # Whoever was reading has gone; Python would complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except KeyboardInterrupt:
        return 130
