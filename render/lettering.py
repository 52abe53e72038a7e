"""Text as masks. Pillow has no font fallback, so each run of characters gets a font that has them."""

import unicodedata
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby
from math import ceil
from pathlib import Path

from anyascii import anyascii
from PIL import Image, ImageDraw, ImageFont, features

FONTS = Path(__file__).with_name("fonts")
MAIN = "Inter.ttf"
FALLBACKS = ("NotoSansSC-Regular.otf", "NotoEmoji-Medium.ttf")
RIGHT_TO_LEFT = ("NotoSansArabic-Bold.ttf", "NotoSansHebrew-Bold.ttf")
CAP_HEIGHT = 0.727
NARROWEST = 0.68
OVERSAMPLE = 3
"""Pillow sets each letter on a whole pixel, which spaces small type unevenly."""

CAN_SHAPE = bool(features.check("raqm"))
"""Whether Pillow can join and reverse right-to-left script here. If not, such text is transliterated."""


@dataclass(frozen=True)
class Lettering:
    mask: Image.Image
    advance: float
    origin: tuple[int, int]
    """The start of the baseline, within the mask."""
    ink: tuple[int, int, int, int] | None


@lru_cache(maxsize=64)
def _font(file: str, size: float, weight: int) -> ImageFont.FreeTypeFont:
    font = ImageFont.truetype(FONTS / file, size * OVERSAMPLE)
    if file == MAIN:
        font.set_variation_by_axes([28 if size >= 32 else 20, weight])
    return font


def _glyph(file: str, char: str) -> bytes:
    image = Image.new("L", (48, 48))
    ImageDraw.Draw(image).text((12, 33), char, 255, _font(file, 8, 600), anchor="ls")
    return image.tobytes()


@lru_cache(maxsize=4096)
def _home(char: str, can_shape: bool) -> str | None:
    """The first font in which the character is not the box that stands for a missing one."""
    if char.isascii():
        return MAIN
    files = (MAIN, *FALLBACKS, *(RIGHT_TO_LEFT if can_shape else ()))
    return next((file for file in files if _glyph(file, char) != _glyph(file, "\U0010ffff")), None)


def legible(text: str) -> str:
    """The text in characters that the fonts have: the rest is transliterated, and what is invisible is dropped."""
    if text.isascii() and text.isprintable():
        return text.strip() or "?"
    kept = []
    for char in unicodedata.normalize("NFC", text):
        category = unicodedata.category(char)
        if category.startswith("Z") or char.isspace():
            kept.append(" ")
        elif category.startswith("C") or "\U0001f3fb" <= char <= "\U0001f3ff":  # skin tones need colour
            continue
        elif category.startswith("M") or "\U0001f1e6" <= char <= "\U0001f1ff" or not _home(char, CAN_SHAPE):
            kept.append(anyascii(char))  # a flag is two letters
        else:
            kept.append(char)
    return "".join(kept).strip() or "?"


def initial(name: str) -> str:
    """One character for a player's mark."""
    text = legible(name)
    return next((char for char in text if char.isalnum()), text[0]).upper()[0]


def _runs(text: str) -> list[tuple[str, str]]:
    """Stretches of text with their fonts, from left to right."""
    files: list[str] = []
    for char in text:
        joins_words = char == " " and files and files[-1] in RIGHT_TO_LEFT
        files.append(files[-1] if joins_words else _home(char, CAN_SHAPE) or MAIN)
    pairs = groupby(zip(files, text, strict=True), key=lambda pair: pair[0])
    runs = [(file, "".join(char for _, char in group)) for file, group in pairs]
    return runs[::-1] if runs and runs[0][0] in RIGHT_TO_LEFT else runs


@lru_cache(maxsize=4096)
def advance(text: str, size: float, weight: int) -> float:
    return sum(_font(file, size, weight).getlength(run) for file, run in _runs(text)) / OVERSAMPLE


@lru_cache(maxsize=1024)
def shortened(text: str, size: float, weight: int, width: float) -> str:
    """The text, cut with an ellipsis if it is wider than this."""
    if advance(text, size, weight) <= width:
        return text
    kept = 1
    while advance(text[: kept + 1].rstrip() + "…", size, weight) <= width:
        kept += 1
    return text[:kept].rstrip() + "…"


@lru_cache(maxsize=2048)
def letter(text: str, size: float, weight: int) -> Lettering:
    width = advance(text, size, weight)
    left, baseline = ceil(size / 4), ceil(size * 1.1)
    large = Image.new("L", ((ceil(width) + 2 * left) * OVERSAMPLE, ceil(size * 1.7) * OVERSAMPLE))
    x = float(left * OVERSAMPLE)
    for file, run in _runs(text):
        font = _font(file, size, weight)
        thicken = font.size / 50 if file == FALLBACKS[0] and weight >= 600 else 0  # it ships in one weight
        ImageDraw.Draw(large).text((x, baseline * OVERSAMPLE), run, 255, font, anchor="ls", stroke_width=thicken)
        x += font.getlength(run)
    mask = large.reduce(OVERSAMPLE)
    return Lettering(mask, width, (left, baseline), _ink(mask))


def condensed(letters: Lettering, share: float) -> Lettering:
    mask = letters.mask.resize((round(letters.mask.width * share), letters.mask.height), Image.Resampling.LANCZOS)
    return Lettering(mask, letters.advance * share, (round(letters.origin[0] * share), letters.origin[1]), _ink(mask))


def _ink(mask: Image.Image) -> tuple[int, int, int, int] | None:
    return mask.point(lambda level: 255 * (level > 64)).getbbox()
