"""Text as masks. Pillow has no font fallback, so each run of characters gets a font that has them."""

import unicodedata
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby
from math import ceil
from operator import itemgetter
from pathlib import Path

from anyascii import anyascii
from PIL import Image, ImageDraw, ImageFont, features

FONTS = Path(__file__).with_name("fonts")
MAIN = "Inter.ttf"
CHINESE = "NotoSansSC-Regular.otf"
FALLBACKS = (CHINESE, "NotoEmoji-Medium.ttf")
RIGHT_TO_LEFT = ("NotoSansArabic-Bold.ttf", "NotoSansHebrew-Bold.ttf")
CAP_HEIGHT = 0.727
"""The height of the main font's capitals, as a share of its size."""
NARROWEST = 0.68
"""The share of its width down to which condensed text stays legible."""
OVERSAMPLE = 3
"""Pillow sets each letter on a whole pixel, which spaces small type unevenly."""

CAN_SHAPE = bool(features.check("raqm"))
"""Whether Pillow can join and reverse right-to-left script here. If not, such text is transliterated."""

_NO_CHARACTER = "\U0010ffff"
_FAINTEST_INK = 64


@dataclass(frozen=True)
class Lettering:
    mask: Image.Image
    advance: float
    """The width of the text, in pixels."""
    origin: tuple[int, int]
    """The start of the baseline, within the mask."""
    ink: tuple[int, int, int, int] | None
    """The box around what is visible, within the mask."""


@lru_cache(maxsize=8)  # each size of a font takes most of a megabyte
def _font(file: str, size: float, weight: int) -> ImageFont.FreeTypeFont:
    font = ImageFont.truetype(FONTS / file, size * OVERSAMPLE)
    if file == MAIN:
        optical_size = 28 if size >= 32 else 20
        font.set_variation_by_axes([optical_size, weight])
    return font


def _glyph(file: str, char: str) -> bytes:
    image = Image.new("L", (48, 48))
    ImageDraw.Draw(image).text((12, 33), char, 255, _font(file, 8, 600), anchor="ls")
    return image.tobytes()


@lru_cache(maxsize=4096)
def _font_with(char: str, can_shape: bool) -> str | None:
    """The first font in which the character is not the box that stands for a missing one."""
    if char.isascii():
        return MAIN
    files = [MAIN, *FALLBACKS]
    if can_shape:
        files += RIGHT_TO_LEFT
    return next((file for file in files if _glyph(file, char) != _glyph(file, _NO_CHARACTER)), None)


def legible(text: str) -> str:
    """The text in characters that the fonts have: the rest is transliterated, and what is invisible is dropped."""
    if text.isascii() and text.isprintable():
        return text.strip() or "?"
    kept = []
    for char in unicodedata.normalize("NFC", text):
        category = unicodedata.category(char)
        is_skin_tone = "\U0001f3fb" <= char <= "\U0001f3ff"
        is_half_a_flag = "\U0001f1e6" <= char <= "\U0001f1ff"
        if category.startswith("Z") or char.isspace():
            kept.append(" ")
        elif category.startswith("C") or is_skin_tone:  # skin tones need colour
            continue
        elif category.startswith("M") or is_half_a_flag or not _font_with(char, CAN_SHAPE):
            kept.append(anyascii(char))  # a flag is two letters
        else:
            kept.append(char)
    return "".join(kept).strip() or "?"


def initial(name: str) -> str:
    """One character for a player's mark."""
    text = legible(name)
    first = next((char for char in text if char.isalnum()), text[0])
    return first.upper()[0]  # the capital of ß is SS


def _runs(text: str) -> list[tuple[str, str]]:
    """Stretches of text with their fonts, from left to right."""
    files: list[str] = []
    for char in text:
        if char == " " and files and files[-1] in RIGHT_TO_LEFT:
            files.append(files[-1])  # one run, or the words would come in the wrong order
        else:
            files.append(_font_with(char, CAN_SHAPE) or MAIN)
    runs = []
    for file, pairs in groupby(zip(files, text, strict=True), key=itemgetter(0)):
        runs.append((file, "".join(char for _, char in pairs)))
    if files and files[0] in RIGHT_TO_LEFT:
        runs.reverse()
    return runs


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
    margin = ceil(size / 4)
    baseline = ceil(size * 1.1)
    height = ceil(size * 1.7)
    large = Image.new("L", ((ceil(width) + 2 * margin) * OVERSAMPLE, height * OVERSAMPLE))
    x = float(margin * OVERSAMPLE)
    for file, run in _runs(text):
        font = _font(file, size, weight)
        thicken = font.size / 50 if file == CHINESE and weight >= 600 else 0  # it ships in one weight
        ImageDraw.Draw(large).text((x, baseline * OVERSAMPLE), run, 255, font, anchor="ls", stroke_width=thicken)
        x += font.getlength(run)
    mask = large.reduce(OVERSAMPLE)
    return Lettering(mask, width, (margin, baseline), _ink(mask))


def condensed(letters: Lettering, share: float) -> Lettering:
    """The same lettering, squeezed to a share of its width."""
    mask = letters.mask.resize((round(letters.mask.width * share), letters.mask.height), Image.Resampling.LANCZOS)
    margin, baseline = letters.origin
    return Lettering(mask, letters.advance * share, (round(margin * share), baseline), _ink(mask))


def _ink(mask: Image.Image) -> tuple[int, int, int, int] | None:
    return mask.point(lambda level: 255 if level > _FAINTEST_INK else 0).getbbox()
