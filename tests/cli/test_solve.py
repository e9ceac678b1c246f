import json
import subprocess
import sys


def solve(*requests):
    lines = "\n".join(each if isinstance(each, str) else json.dumps(each) for each in requests)
    done = subprocess.run(
        [sys.executable, "-m", "game", "solve"], input=lines, capture_output=True, text=True
    )
    assert not done.stderr
    return done.returncode, [json.loads(line) for line in done.stdout.splitlines()]


def test_each_step_is_on_the_board_that_earlier_clears_left():
    request = {"board": ["######....", "######...."], "queue": "II", "lines": 2, "hold": False}
    code, [answer] = solve(request)
    assert code == 0
    assert answer["solution"][1] == {"piece": "I", "cells": [[6, 0], [7, 0], [8, 0], [9, 0]]}


def test_no_solution_is_null():
    request = {"board": ["######...."], "queue": "OI", "lines": 1}
    _, answers = solve(
        request, request | {"hold": False}, request | {"queue": ""}, request | {"lines": 2}
    )
    assert [answer["solution"] is None for answer in answers] == [False, True, True, True]


def test_each_bad_line_gets_its_own_error():
    bad = {
        "not JSON": "{",
        "lines must be from 1 to 6": {"queue": "I", "lines": 0},
        "lines must be a whole number": {"lines": "4"},
        "hold must be true or false": {"hold": 1},
        "unknown piece 'x'": {"queue": "x"},
        "3 wide": {"board": ["#.#"]},
    }
    code, answers = solve(*bad.values(), {"queue": "OOOOO"})
    assert code == 1
    for cause, answer in zip(bad, answers, strict=False):
        assert cause in answer["error"]
    assert len(answers[-1]["solution"]) == 5
