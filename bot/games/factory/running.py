"""The prompt for choosing what runs."""

from collections import Counter
from collections.abc import Sequence

from bot.games.factory.actions import Tale, move_button, run_code, say_profit, say_tiles, say_workers, spell, tile_label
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


def describe(tale: Tale, shift: Shift) -> Line:
    return tale.say(
        "Profit {profit}, {workers} free", profit=say_profit(tale, shift.totals), workers=say_workers(tale, shift.free)
    )


def shift_button(tale: Tale, seat: Seat, shift: Shift, primary: bool = False, confirmed: bool = False) -> Choice:
    return move_button(tale.view, seat, describe(tale, shift), shift.move, primary, confirmed)


def _options(tale: Tale, seat: Seat) -> list[Shift]:
    """After the last round, free workers are of no use. Running nothing is left to those who ask for it."""
    best, *others = shifts(tale.view, tale.view.factories[seat])
    return [best, *(shift for shift in others if shift.totals.production and not tale.view.is_final)][:OPTIONS_SHOWN]


def _off(tale: Tale, shift: Shift) -> Line:
    return (
        tale.say("off: {tiles}", tiles=say_tiles(tale, shift.move.off))
        if shift.move.off
        else tale.say("everything runs")
    )


def prompt(tale: Tale, seats: Sequence[Seat], who: Line) -> Panel:
    say, view, options = tale.say, tale.view, {seat: _options(tale, seat) for seat in seats}
    lines = [say("{who}, choose what runs. /run earns the most.", who=who), line(terms.energy_text(say.t, view), ".")]
    lines += [say("This round's profit counts double, as shown.")] * view.is_final
    for seat, shown in options.items():
        lines += [
            line(*(tale.name(seat), ": ") * (len(seats) > 1), describe(tale, it), "; ", _off(tale, it)) for it in shown
        ]
    choices = [
        shift_button(tale, seats[0], shift, not index, confirmed=True) for index, shift in enumerate(options[seats[0]])
    ]
    if seats[1:]:  # a group shares these, so each means the presser's own best
        counts = sorted({shift.free for shown in options.values() for shift in shown[1:]})
        choices = [Choice(say("The most profit"), "Yrun best", True)]
        choices += [Choice(say("Keep {workers} free", workers=say_workers(tale, n)), f"Yrun free {n}") for n in counts]
    return Panel(lines, [*in_rows(choices, 1), [Choice(say("Choose tile by tile…"), "?run best")]])


def panel(tale: Tale, seat: Seat, page: str) -> Panel:
    """The page is the move as it stands, which may not be legal yet."""
    say, factory = tale.say, tale.view.factories[seat]
    if not isinstance(move := read_move(tale.view, seat, spell(tale.view, page)), Run):
        raise Malformed("button")
    off, toggles = Counter(move.off), []
    for tile in all_off(factory).off:
        toggled = Run(dropped(move.off, tile) if off[tile] > 0 else added(move.off, tile))
        toggles.append(Choice(ticked(say, tile_label(tale, tile), off[tile] < 1), f"?{run_code(factory, toggled)}"))
        off[tile] -= 1
    rows = [*in_rows(toggles, 1), [Choice(say("Back"), "?")]]
    try:
        shift = checked_shift(factory, move)
    except Illegal as refusal:
        return Panel(refuse(tale, seat, refusal).lines, rows)
    message = N_("Production {production}, storage {storage}, energy {energy}. Tap a tile to switch it.")
    sums = say(message, production=shift.totals.production, storage=shift.totals.storage, energy=shift.totals.energy)
    return Panel([sums], [[shift_button(tale, seat, shift, primary=True, confirmed=True)], *rows])
