"""The languages, and their catalogues. Each is compiled from its `.po` file when it is first needed."""

import re
from collections.abc import Callable
from functools import cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path

from bot.text import Translator
from engine.notation.words import Lexicon
from render.terms import language_of

LOCALES = Path(__file__).with_name("locales")
ENGLISH = "en"
LANGUAGES = {ENGLISH: "English", "de": "Deutsch", "ru": "Русский", "ro": "Română", "zh": "中文"}
"""Each language's name in that language, by its code."""

_NAMES = Lexicon(
    {
        ENGLISH: ["en", "English", "Englisch", "английский", "engleză", "英语"],
        "de": ["de", "German", "Deutsch", "немецкий", "germană", "德语"],
        "ru": ["ru", "Russian", "Russisch", "русский", "rusă", "俄语"],
        "ro": ["ro", "Romanian", "Rumänisch", "română", "румынский", "罗马尼亚语"],
        "zh": ["zh", "Chinese", "Chinesisch", "中文", "汉语", "китайский", "chineză"],
    }
)


def language_named(text: str | None) -> str | None:
    """The code of the language that a name or a platform's tag, such as `zh-CN`, stands for, if we speak it."""
    return _NAMES.find(re.split("[-_]", text)[0]) if text else None


class _Catalogue(GNUTranslations):
    """A catalogue that is pickled as its language alone, so that sending it to the drawing process is cheap."""

    def __reduce__(self) -> tuple[Callable[[str], NullTranslations], tuple[str]]:
        return _translations, (language_of(self),)


@cache
def _translations(language: str) -> NullTranslations:
    if language == ENGLISH:
        return NullTranslations()
    from babel.messages import mofile, pofile  # slow to import, and English needs neither

    compiled = BytesIO()
    with (LOCALES / f"{language}.po").open("rb") as source:
        mofile.write_mo(compiled, pofile.read_po(source, language))
    return _Catalogue(BytesIO(compiled.getvalue()))


def translator(language: str | None = None) -> Translator:
    return Translator(_translations(language if language and language in LANGUAGES else ENGLISH))
