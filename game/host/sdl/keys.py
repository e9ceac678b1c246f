"""SDL's scancodes, which are USB usage numbers, under the DOM's names."""

from string import ascii_uppercase

_RUNS = {
    4: " ".join(f"Key{letter}" for letter in ascii_uppercase),
    30: " ".join(f"Digit{digit}" for digit in "1234567890"),
    40: """Enter Escape Backspace Tab Space Minus Equal BracketLeft BracketRight Backslash
        Backslash Semicolon Quote Backquote Comma Period Slash CapsLock""",
    58: " ".join(f"F{number}" for number in range(1, 13)),
    70: """PrintScreen ScrollLock Pause Insert Home PageUp Delete End PageDown ArrowRight ArrowLeft
        ArrowDown ArrowUp NumLock NumpadDivide NumpadMultiply NumpadSubtract NumpadAdd
        NumpadEnter""",
    89: " ".join(f"Numpad{digit}" for digit in "1234567890"),
    99: "NumpadDecimal IntlBackslash ContextMenu Power NumpadEqual",
    104: " ".join(f"F{number}" for number in range(13, 25)),
    135: "IntlRo KanaMode IntlYen Convert NonConvert",
    224: "ControlLeft ShiftLeft AltLeft MetaLeft ControlRight ShiftRight AltRight MetaRight",
}
CODES = {
    first + offset: code
    for first, codes in _RUNS.items()
    for offset, code in enumerate(codes.split())
}
MODIFIERS = frozenset(_RUNS[224].split())
