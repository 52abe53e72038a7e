"""Buttons, menus, cards and forms as Discord's components."""

from collections.abc import Sequence
from itertools import groupby
from typing import Any, TypeAlias

import discord

from bot.controls import Button, Form, Keyboard
from bot.text import shorten

Component: TypeAlias = dict[str, Any]

ROWS = COLUMNS = 5
MENU_LENGTH = 25
OPTION_TEXT = 100
FORM_TEXT = 45
LONGEST_AMOUNT = 6
MENU = "menu"
"""How the id of a menu starts whose values are whole payloads. Any other menu's id is the start of its payload."""
AMOUNT = "amount"
"""The id of a form's text field."""

_Kind = discord.ComponentType


class Layout(discord.ui.View):
    """Components as a view that only lays them out. Presses come back by their payload, so no view is kept."""

    def __init__(self, components: list[Component]) -> None:
        super().__init__(timeout=None)
        self._components = components
        self.stop()

    def to_components(self) -> list[Component]:
        return self._components

    def has_components_v2(self) -> bool:
        return any(component["type"] == _Kind.container.value for component in self._components)


class FormLayout(discord.ui.Modal):
    """A form, likewise. Its id is its first option's payload, and with several options a menu names the chosen one."""

    def __init__(self, form: Form) -> None:
        super().__init__(title=shorten(form.title, FORM_TEXT), custom_id=form.options[0].payload)
        options = [
            discord.SelectOption(label=it.label, value=it.payload, default=it is form.options[0]) for it in form.options
        ]
        menu = discord.ui.Select[FormLayout](custom_id=MENU, options=options)
        amount = discord.ui.TextInput[FormLayout](
            custom_id=AMOUNT, placeholder=form.hint or None, max_length=LONGEST_AMOUNT
        )
        self.add_item(discord.ui.Label(text=shorten(form.question, FORM_TEXT), component=amount))
        self.add_item(discord.ui.Label(text=shorten(form.options_title, FORM_TEXT), component=menu))
        self.stop()


def card(colour: str, pictures: Sequence[Component], text: str, rows: list[Component]) -> Layout:
    gallery = [{"type": _Kind.media_gallery.value, "items": list(pictures)}] if pictures else []
    parts = [*gallery, {"type": _Kind.text_display.value, "content": text}, *rows]
    return Layout([{"type": _Kind.container.value, "accent_color": int(colour[1:], 16), "components": parts}])


def gallery_item(filename: str, alt_text: str | None = None) -> Component:
    return {"media": {"url": f"attachment://{filename}"}, "description": alt_text}


def action_rows(keyboard: Keyboard, link: Component | None = None) -> list[Component]:
    """Each list becomes a menu. A link joins the last row."""
    rows: list[list[Component]] = []
    for title, its_rows in groupby(filter(None, keyboard), key=lambda row: row[0].menu):
        if title:
            rows.append([_menu(len(rows), [button for row in its_rows for button in row][:MENU_LENGTH])])
        else:
            rows += [list(map(_button, row)) for row in its_rows]
    if link and rows:
        rows[-1].append(link)
    return [{"type": _Kind.action_row.value, "components": row} for row in _fitted(rows)]


def _fitted(rows: list[list[Component]]) -> list[list[Component]]:
    """Keyboards are laid out for Telegram's narrow rows. Here neighbours share a row until five are enough."""

    def width(row: list[Component]) -> int:
        return COLUMNS if row[0]["type"] == _Kind.select.value else len(row)

    while len(rows) > ROWS:
        size, index = min((width(rows[index]) + width(rows[index + 1]), index) for index in range(len(rows) - 1))
        if size > COLUMNS:
            menus = [row for row in rows if row[0]["type"] == _Kind.select.value]
            buttons = [button for row in rows if row not in menus for button in row]
            return [*menus, *(buttons[start : start + COLUMNS] for start in range(0, len(buttons), COLUMNS))]
        rows[index : index + 2] = [rows[index] + rows[index + 1]]
    return rows


def _button(button: Button) -> Component:
    if button.url:
        return link_button(button.label, button.url)
    style = discord.ButtonStyle.secondary
    if button.is_dangerous:
        style = discord.ButtonStyle.danger
    elif button.primary:
        style = discord.ButtonStyle.primary
    return {"type": _Kind.button.value, "style": style.value, "label": button.label, "custom_id": button.payload}


def link_button(label: str, url: str) -> Component:
    return {"type": _Kind.button.value, "style": discord.ButtonStyle.link.value, "label": label, "url": url}


def _menu(row: int, buttons: list[Button]) -> Component:
    menu = {"type": _Kind.select.value, "placeholder": buttons[0].menu, "options": list(map(_option, buttons))}
    if tick := buttons[0].tick:
        return menu | {"custom_id": tick.prefix, "min_values": 0, "max_values": len(buttons)}
    return menu | {"custom_id": f"{MENU}{row}"}


def _option(button: Button) -> Component:
    option = {"label": button.label, "value": button.payload, "description": shorten(button.note, OPTION_TEXT) or None}
    if tick := button.tick:
        return option | {"label": tick.label, "value": tick.code, "default": tick.is_chosen}
    return option


def payload_of(pressed: Component) -> str:
    """What a press of a button, or a choice from a menu, stands for."""
    identifier, values = str(pressed.get("custom_id")), "".join(pressed.get("values", []))
    return values if identifier.startswith(MENU) else identifier + values


def answers_of(submitted: Component) -> tuple[str, str]:
    """The payload of the option that was chosen in a form, and the text that was entered."""
    fields = {it["component"]["custom_id"]: it["component"] for it in submitted["components"] if "component" in it}
    chosen = "".join(fields.get(MENU, {}).get("values", []))
    return chosen or submitted["custom_id"], fields.get(AMOUNT, {}).get("value", "")
