"""Blanks the tables in Pyodide's interpreter that the game cannot use: a quarter of its download.

Zeros compress to nothing, and every address stays as it was. The places were found by searching the
file for the same tables, as a native CPython 3.13.2 and Emscripten's sources hold them.
"""

import hashlib

from tools.places import TaskError

_MEASURED_ON = "54309a5a2cfd757b1f0fdbc9093c92503f7b341500110329d932487183912718"
_TABLES = {
    # The library that is sent has none of the encodings that read these.
    "_codecs_cn": (5_778_900, 5_881_200),
    "_codecs_hk": (5_883_900, 6_007_600),
    "_codecs_jp": (6_008_600, 6_184_900),
    "_codecs_kr": (6_187_000, 6_289_000),
    "_codecs_tw": (6_289_700, 6_366_500),
    # The build has already looked up each \N{NAME}. The rest of `unicodedata` stays.
    "characters by name": (6_553_186, 6_807_800),
    "names by character": (6_815_400, 6_958_300),
    # SDL converts only between Unicode's own encodings.
    "iconv from Chinese, Japanese and Korean": (7_643_186, 7_762_654),
    "iconv to Japanese": (7_763_890, 7_777_648),
}


def without_unused_tables(interpreter: bytes) -> bytes:
    if hashlib.sha256(interpreter).hexdigest() != _MEASURED_ON:
        raise TaskError("Pyodide has changed. Find its tables again: tools/web/unused_tables.py.")
    blanked = bytearray(interpreter)
    for start, end in _TABLES.values():
        blanked[start:end] = bytes(end - start)
    return bytes(blanked)
