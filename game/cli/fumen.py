"""`plumbfall fumen decode|encode`."""

import json

from game.cli.lines import answer_lines, input_lines, parse_object, whole
from game.formats import fumen


def run(direction: str) -> int:
    if direction == "decode":
        return answer_lines(lambda line: fumen.pages_to_json(fumen.decode(line)))
    # Each fumen is printed bare, not as JSON, so that it can be pasted or piped to `decode`.
    status = 0
    for line in input_lines():
        try:
            answer = fumen.encode(fumen.pages_from_json(parse_object(whole(line))))
        except ValueError as error:
            answer, status = json.dumps({"error": str(error)}), 1
        print(answer, flush=True)
    return status
