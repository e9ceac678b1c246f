"""Skips a test that lacks a tool, except in CI, where a skip would hide a gap."""

import os

import pytest

from tools.programs import find_program


def lacking(reason):
    if os.environ.get("CI"):
        pytest.fail(f"{reason}, and CI may not skip")
    pytest.skip(reason)


def need_program(*names):
    """The path of the first of these programs that is installed."""
    return find_program(*names) or lacking(f"{names[0]} is not installed")
