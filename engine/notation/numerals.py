"""Reading Chinese numerals below a thousand."""

import re

_DIGITS = {digit: value for value, digit in enumerate("零一二三四五六七八九")} | {"两": 2, "〇": 0}
_DIGIT = "[一二两三四五六七八九]"
_NUMBER = re.compile(
    f"(?:(?P<hundreds>{_DIGIT})百)?(?P<zero>[零〇])?(?:(?P<tens>{_DIGIT})?(?P<ten>十))?(?P<ones>{_DIGIT})?"
)

NUMERALS = f"[{''.join(_DIGITS)}十百]+"
"""A pattern for a run of numerals."""


def in_digits(numerals: str) -> str | None:
    """A run of numerals in digits, or `None` if it is unclear: 二十三十 may be 20 and 30, or 23 and 10."""
    if all(numeral in _DIGITS for numeral in numerals):
        return " ".join(str(_DIGITS[numeral]) for numeral in numerals)
    number = _NUMBER.fullmatch(numerals)
    if number is None:
        return None
    hundreds, tens, ones = (_DIGITS.get(number[place], 0) for place in ("hundreds", "tens", "ones"))
    if number["ten"]:
        tens = tens or 1
    elif not number["zero"]:  # 一百五 is short for 一百五十
        tens, ones = ones, 0
    return str(100 * hundreds + 10 * tens + ones)
