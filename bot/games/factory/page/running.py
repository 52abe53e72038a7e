"""Choosing what runs on Factory Manager's board page: a tap switches a tile."""

from contextlib import suppress

from bot.games.drafts import figure
from bot.games.factory.button_codes import expand_code, run_code
from bot.games.factory.page.panes import factory_section, installed
from bot.games.factory.phrases import GameNarrator, say_shift, tile_label
from bot.games.factory.running import option_buttons
from bot.games.presenter import Draft
from bot.sheets import Sheet, Spot, Tap
from engine.factory.components import added
from engine.factory.moves import Run
from engine.factory.reading import read_move
from engine.factory.running import checked_shift, most_profitable, switchable, totals
from engine.frozen import dropped
from engine.refusals import Illegal
from engine.types import Seat


def running(narrator: GameNarrator, seat: Seat, code: str | None) -> Draft:
    """The draft of what runs. On the way to a legal choice, it may be illegal."""
    say, view = narrator.say, narrator.view
    factory = view.factories[seat]
    move = read_move(view, seat, expand_code(view, code)) if code else most_profitable(view, seat)
    assert isinstance(move, Run)
    spots = {}
    for area, tile, copy in installed(seat, factory.floor):
        if tile in switchable(factory):
            is_off = copy < move.off.count(tile)
            switched = Run(dropped(move.off, tile) if is_off else added(move.off, tile))
            tap = Tap.drafting(run_code(factory, switched))
            label = tile_label(narrator, tile)
            spots[area] = Spot(label, tap, "off", str(say("off"))) if is_off else Spot(label, tap, "chosen")
    sums = totals(factory.floor, move.off)
    sheet = Sheet(
        title=str(say("Choose what runs")),
        note=str(say("Tap a tile to switch it")),
        figures=[
            figure(say("Production"), sums.production),
            figure(say("Storage"), sums.storage),
            figure(say("Energy"), sums.energy),
        ],
        spots=spots,
        focus=factory_section(seat),
    )
    button_label = say("Choose what runs")
    with suppress(Illegal):
        button_label = say(
            "Run: {outcome}", outcome=say_shift(narrator, checked_shift(view.setup.figures, factory, move))
        )
    return Draft(sheet, button_label, run_code(factory, move), [option_buttons(narrator, seat)])
