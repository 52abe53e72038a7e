"""`powergrid components`: checking and installing sets of cards and tiles that an owner has typed in."""

import re
import time
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from bot.cli.files import read_file
from bot.documents.change import Change
from bot.documents.installed_sets import InstalledSets
from bot.documents.stored import UnreadableDocument
from bot.errors import SetupError
from bot.games import named_game
from bot.settings import StoreSettings, load
from bot.store import Conflict
from bot.store.connect import open_store
from engine.game import AnyGame
from engine.notation.words import fold
from engine.registry import GAMES
from engine.sheets.files import LARGEST_FILE, SheetError, read_grid
from engine.sheets.sets import NAME, STAND_IN

MOST_SETS = 5
"""The most sets that one game may have installed. Each is a button in its lobby."""


def _game(name: str) -> AnyGame:
    presenter, _ = named_game(name)
    if presenter is None:
        raise SetupError(f"there is no game {name!r}: choose {' or '.join(GAMES)}")
    return presenter.game


def template(game: str, out: Path | None) -> None:
    sheet = _game(game).sheet.stand_in.sheet
    if out is None:
        print(sheet, end="")
        return
    if out.suffix.lower() in (".xlsx", ".xls", ".ods", ".numbers"):
        raise SetupError(f"--out: the sheet is CSV, which every spreadsheet opens: name it {out.stem}.csv")
    try:
        with out.open("x", encoding="utf-8") as file:
            file.write(sheet)
    except OSError as error:
        raise SetupError(f"--out: cannot write {out}: {error.strerror}") from None
    print(f"Wrote {out}. Its values are the stand-in's: type yours over them.")


def _game_of(source: bytes) -> AnyGame:
    """The game whose columns are most like the sheet's."""
    known = {column for game in GAMES.values() for column in game.sheet.columns}
    found = known.intersection(read_grid(source, known).header)
    return min(GAMES.values(), key=lambda game: len(found.symmetric_difference(game.sheet.columns)))


def check(file: str) -> tuple[AnyGame, str] | None:
    """Print a sheet's faults. If it has none, return its game and the sheet as plain CSV."""
    source = read_file(file, LARGEST_FILE + 1)
    try:
        game = _game_of(source)
        sheet, faults = game.sheet.check(source)
    except SheetError as error:
        raise SetupError(f"{file}: {error}") from None
    for fault in faults:
        print(f"{'warning' if fault.is_warning else 'fault'}: {fault}")
    if count := sum(not fault.is_warning for fault in faults):
        print(f"This is not yet a set for {game.id}: {count} {'fault' if count == 1 else 'faults'}.")
        return None
    rows = _rows(sheet)
    changed = rows - _rows(game.sheet.stand_in.sheet)
    print(f"A whole set for {game.id}: {rows.total()} rows, {changed.total()} of them unlike the stand-in's.")
    return game, sheet


def _rows(sheet: str) -> Counter[str]:
    _header, *rows = sheet.splitlines()
    return Counter(rows)


def _set_name(typed: str) -> str:
    return "-".join(re.findall(r"[a-z0-9]+", fold(typed)))


async def install(file: str, name: str) -> bool:
    name = _set_name(name or Path(file).stem)
    if not NAME.fullmatch(name) or name == STAND_IN:
        raise SetupError(
            f"give the set a --name of up to 24 letters, digits and hyphens, from a letter, and not {STAND_IN}"
        )
    if (found := check(file)) is None:
        return False
    game, sheet = found
    if sheet == game.sheet.stand_in.sheet:
        raise SetupError("this is still the stand-in, which every table has: type your own values over it first")
    async with _changing_sets() as change:
        installed = await change.get(InstalledSets, game.id)
        verb = "Replaced" if name in installed.sets else "Installed"
        installed.sets = installed.sets | {name: sheet}
        if len(installed.sets) > MOST_SETS:
            raise SetupError(f"{game.id} has {MOST_SETS} sets, which is the limit: remove one first")
    print(f"{verb} {name} in {load(StoreSettings).store_place}.")
    print(f"A table chooses it in its lobby, or with: /new {game.id} set={name}")
    return True


async def list_sets() -> None:
    async with _changing_sets() as change:
        for game in GAMES:
            installed = await change.get(InstalledSets, game)
            print(f"{game}: {', '.join([STAND_IN, *installed.sets])}")


async def remove(game: str, name: str) -> None:
    async with _changing_sets() as change:
        installed = await change.get(InstalledSets, _game(game).id)
        if installed.sets.pop(_set_name(name), None) is None:
            names = ", ".join(installed.sets) or "none"
            raise SetupError(f"{installed.id} has no set {name!r} to remove; installed: {names}")
    print(f"Removed {name}.")


@asynccontextmanager
async def _changing_sets() -> AsyncIterator[Change]:
    settings = load(StoreSettings)
    async with open_store(settings.redis_url, settings.data_dir) as store:
        change = Change(store, time.time())
        try:
            yield change
            await change.commit()
        except (UnreadableDocument, Conflict) as error:
            raise SetupError(f"cannot change the installed sets: {str(error) or 'try again'}") from None
