"""`scripted_bot.py FAULT MOVES [FILE]`: a protocol bot that makes that many moves, and then errs.

It stacks in the middle and takes no garbage. With FILE, it starts a child and notes both ids there.
"""

import json
import os
import sys
import time

fault, moves = sys.argv[1], int(sys.argv[2])


def say(kind, **fields):
    print(json.dumps({"type": kind, **fields}), flush=True)


def at(piece, x, y):
    return {"location": {"type": piece, "orientation": "north", "x": x, "y": y}, "spin": "none"}


def err():
    if fault == "crash":
        sys.exit("out of \x1b cheese")
    elif fault == "hang":
        time.sleep(60)
    elif fault == "rubbish":
        os.write(1, b"\xff\x1b[2Jhello\n")
    elif fault == "refuse":
        say("error", reason="unsupported_rules")
    elif fault == "nothing":
        say("suggestion", moves=[])
    elif fault == "illegal":
        say("suggestion", moves=[7, {}, {"location": []}, at(queue[0], 4, 15), at(queue[0], 40, 0)])
    while fault in ("flood", "endless"):
        os.write(1, b'{"type": "chat"}\n' * 999 if fault == "flood" else b"x" * 65536)


if sys.argv[3:]:
    import subprocess

    child = subprocess.Popen([sys.executable, "-S", "-c", "import time; time.sleep(60)"])
    with open(sys.argv[3], "w") as file:  # noqa: PTH123 (pathlib is slow to import)
        file.write(f"{os.getpid()} {child.pid}")
if moves < 0:
    err()
say("info", name=f"{fault}\n\u202ebot")
for message in map(json.loads, sys.stdin):
    if message["type"] == "rules":
        say("ready")
    elif message["type"] == "start":
        queue = message["queue"]
    elif message["type"] == "new_piece":
        queue = [*queue[1:], message["piece"]]
    elif message["type"] == "suggest" and (moves := moves - 1) < 0:
        err()
    elif message["type"] == "suggest":
        say("chat")
        say("suggestion", moves=[at(queue[0], 4, y) for y in reversed(range(25))])
