"""The prompt for choosing what runs."""

from collections import Counter
from collections.abc import Sequence

from bot.actions import MakeMove, ShowPage
from bot.games.factory.actions import (
    GameNarrator,
    expand_code,
    move_button,
    run_code,
    say_profit,
    say_tiles,
    say_workers,
    tile_label,
)
from bot.games.factory.refusals import refuse
from bot.games.lobby import ticked
from bot.games.panels import in_rows
from bot.games.presenter import Choice, Panel
from bot.text import N_, Line, line
from engine.factory.components import added
from engine.factory.moves import Run
from engine.factory.reading import read_move
from engine.factory.running import Shift, all_off, checked_shift, shifts
from engine.frozen import dropped
from engine.refusals import Illegal, Malformed
from engine.types import Seat
from render.factory import terms

OPTIONS_SHOWN = 4


def describe(narrator: GameNarrator, shift: Shift) -> Line:
    return narrator.say(
        "Profit {profit}, {workers} free",
        profit=say_profit(narrator, shift.totals),
        workers=say_workers(narrator, shift.free),
    )


def shift_button(
    narrator: GameNarrator, seat: Seat, shift: Shift, primary: bool = False, confirmed: bool = False
) -> Choice:
    return move_button(narrator.view, seat, describe(narrator, shift), shift.move, primary, confirmed)


def _options(narrator: GameNarrator, seat: Seat) -> list[Shift]:
    """After the last round, free workers are of no use. Running nothing is left to those who ask for it."""
    best, *others = shifts(narrator.view, narrator.view.factories[seat])
    return [best, *(shift for shift in others if shift.totals.production and not narrator.view.is_final)][
        :OPTIONS_SHOWN
    ]


def _off(narrator: GameNarrator, shift: Shift) -> Line:
    return (
        narrator.say("off: {tiles}", tiles=say_tiles(narrator, shift.move.off))
        if shift.move.off
        else narrator.say("everything runs")
    )


def prompt(narrator: GameNarrator, seats: Sequence[Seat], who: Line) -> Panel:
    say, view, options = narrator.say, narrator.view, {seat: _options(narrator, seat) for seat in seats}
    lines = [say("{who}, choose what runs. /run earns the most.", who=who), line(terms.energy_text(say.t, view), ".")]
    lines += [say("This round's profit counts double, as shown.")] * view.is_final
    for seat, shown in options.items():
        lines += [
            line(*(narrator.name(seat), ": ") * (len(seats) > 1), describe(narrator, it), "; ", _off(narrator, it))
            for it in shown
        ]
    choices = [
        shift_button(narrator, seats[0], shift, not index, confirmed=True)
        for index, shift in enumerate(options[seats[0]])
    ]
    if seats[1:]:  # a group shares these, so each means the presser's own best
        counts = sorted({shift.free for shown in options.values() for shift in shown[1:]})
        choices = [Choice(say("The most profit"), MakeMove("run best", is_confirmed=True), True)]
        choices += [
            Choice(
                say("Keep {workers} free", workers=say_workers(narrator, n)),
                MakeMove(f"run free {n}", is_confirmed=True),
            )
            for n in counts
        ]
    return Panel(lines, [*in_rows(choices, 1), [Choice(say("Choose tile by tile…"), ShowPage("run best"))]])


def panel(narrator: GameNarrator, seat: Seat, page: str) -> Panel:
    """The page is the move as it stands, which may not be legal yet."""
    say, factory = narrator.say, narrator.view.factories[seat]
    if not isinstance(move := read_move(narrator.view, seat, expand_code(narrator.view, page)), Run):
        raise Malformed("button")
    off, toggles = Counter(move.off), []
    for tile in all_off(factory).off:
        toggled = Run(dropped(move.off, tile) if off[tile] > 0 else added(move.off, tile))
        toggles.append(
            Choice(ticked(say, tile_label(narrator, tile), off[tile] < 1), ShowPage(run_code(factory, toggled)))
        )
        off[tile] -= 1
    rows = [*in_rows(toggles, 1), [Choice(say("Back"), ShowPage())]]
    try:
        shift = checked_shift(narrator.view.setup.figures, factory, move)
    except Illegal as refusal:
        return Panel(refuse(narrator, seat, refusal).lines, rows)
    message = N_("Production {production}, storage {storage}, energy {energy}. Tap a tile to switch it.")
    sums = say(message, production=shift.totals.production, storage=shift.totals.storage, energy=shift.totals.energy)
    return Panel([sums], [[shift_button(narrator, seat, shift, primary=True, confirmed=True)], *rows])
