"""Turning a file that a person saved into text."""

import json


def decode(source: str | bytes) -> str:
    """The text of a file in UTF-8, UTF-16 or what Windows editors call "ANSI"."""
    if isinstance(source, str):
        return source
    if not source:  # the library would log a warning
        return ""
    from bs4 import UnicodeDammit  # slow to import, and most commands read no file

    encodings = [json.detect_encoding(source), "cp1252", "latin-1"]
    return UnicodeDammit(source, user_encodings=encodings).unicode_markup or ""
