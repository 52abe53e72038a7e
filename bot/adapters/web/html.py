"""Screens as HTML. Everything that is written into a template is escaped."""

import gzip
import json
from typing import Literal, NamedTuple
from weakref import WeakKeyDictionary

from jinja2 import Environment, PackageLoader, StrictUndefined

from bot.adapters.web import cuts
from bot.adapters.web.words import words
from bot.screens import Screen
from bot.sheets import SLIDER_VALUE, Tap
from bot.text import Translator
from render import areas
from render.lettering import initial
from render.terms import language_of

_templates = Environment(
    loader=PackageLoader("bot.adapters.web"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_templates.globals |= {"cuts": cuts, "areas": areas, "initial": initial, "Tap": Tap, "SLIDER_VALUE": SLIDER_VALUE}


class Html(NamedTuple):
    plain: bytes
    zipped: bytes


_laid_out: WeakKeyDictionary[Screen, Html] = WeakKeyDictionary()


def shell(say: Translator, entry: Literal["link", "local", "telegram"]) -> str:
    """The page before its script has fetched a screen. It holds nothing of any table."""
    template = _templates.get_template("shell.html")
    return template.render(words=words(say), language=language_of(say.t), entry=entry)


def screen_html(screen: Screen) -> Html:
    """A screen as HTML. One that onlookers share is laid out only once."""

    def attributes(tap: Tap | None) -> dict[str, str]:
        if tap is None:
            return {"aria-disabled": "true"}
        found = {"data-pane": tap.pane} if tap.pane else {}
        if tap.press:
            return found | {"data-press": tap.press}
        return found | {"data-look": json.dumps(screen.look_after(tap), separators=(",", ":"))}

    if screen not in _laid_out:
        template = _templates.get_template("screen.html")
        text = template.render(
            screen=screen, words=words(screen.say), language=language_of(screen.say.t), attributes=attributes
        )
        plain = text.encode(errors="replace")
        _laid_out[screen] = Html(plain, gzip.compress(plain, compresslevel=3))
    return _laid_out[screen]
