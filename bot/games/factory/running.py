"""Factory Manager's prompt for choosing what runs."""

from collections import Counter
from collections.abc import Sequence

from bot.actions import ShowPage
from bot.games.factory.button_codes import expand_code, move_button, run_code
from bot.games.factory.phrases import GameNarrator, say_shift, say_tiles, tile_label
from bot.games.factory.refusals import refuse
from bot.games.panels import back_button, for_seat, in_rows, ticked
from bot.games.presenter import Choice, Panel
from bot.text import Line, joined
from engine.factory.components import added
from engine.factory.moves import Run
from engine.factory.reading import read_move
from engine.factory.running import Shift, checked_shift, shifts, switchable
from engine.frozen import dropped
from engine.refusals import Illegal, Malformed
from engine.types import Seat

OPTIONS_SHOWN = 4
OPTIONS_PAGE = "options"


def shift_button(narrator: GameNarrator, seat: Seat, shift: Shift, primary: bool = False) -> Choice:
    """A button for one choice. Its label shows the profit, so the move is not asked back."""
    return move_button(narrator.view, seat, say_shift(narrator, shift), shift.move, primary, confirmed=True)


def prompt(narrator: GameNarrator, seats: Sequence[Seat], who: Line) -> Panel:
    """Where several are asked, each gets a button for their most profit, and finds the rest under Choose."""
    say, view = narrator.say, narrator.view
    if view.is_final:
        lines = [say("{who}, choose what runs.", who=who), say("This round's profit counts double, as shown.")]
    else:
        lines = [say("{who}, choose what runs. Workers that stay free can bid and shop next round.", who=who)]
    if len(seats) > 1:
        choices = [for_seat(narrator, seat, option_buttons(narrator, seat)[0]) for seat in seats]
        last = Choice(say("Choose…"), ShowPage(OPTIONS_PAGE))
    else:
        choices = option_buttons(narrator, seats[0])
        last = _tile_by_tile(narrator)
    return Panel([joined(lines)], [*in_rows(choices, 1), [last]])


def option_buttons(narrator: GameNarrator, seat: Seat) -> list[Choice]:
    return [
        shift_button(narrator, seat, shift, primary=index == 0) for index, shift in enumerate(_options(narrator, seat))
    ]


def _tile_by_tile(narrator: GameNarrator) -> Choice:
    return Choice(narrator.say("Choose tile by tile…"), ShowPage("run best"))


def _options_page(narrator: GameNarrator, seat: Seat) -> Panel:
    lines = [
        narrator.say.clauses([say_shift(narrator, shift), _say_off(narrator, shift)])
        for shift in _options(narrator, seat)
    ]
    return Panel(lines, [*in_rows(option_buttons(narrator, seat), 1), [_tile_by_tile(narrator)]])


def _options(narrator: GameNarrator, seat: Seat) -> list[Shift]:
    """The choices to show, the most profitable first. Running nothing is left to those who ask for it."""
    best, *others = shifts(narrator.view, narrator.view.factories[seat])
    if narrator.view.is_final:  # after the last round, free workers are of no use
        return [best]
    producing = [shift for shift in others if shift.totals.production]
    return [best, *producing][:OPTIONS_SHOWN]


def _say_off(narrator: GameNarrator, shift: Shift) -> Line:
    if shift.move.off:
        return narrator.say("off: {tiles}", tiles=say_tiles(narrator, shift.move.off))
    return narrator.say("everything runs")


def panel(narrator: GameNarrator, seat: Seat, page: str) -> Panel:
    """The switches, tile by tile. The page is the move as it stands, which may not be legal yet."""
    if page == OPTIONS_PAGE:
        return _options_page(narrator, seat)
    say, view = narrator.say, narrator.view
    move = read_move(view, seat, expand_code(view, page))
    if not isinstance(move, Run):
        raise Malformed("button")
    rows = [*in_rows(_switches(narrator, seat, move), 1), [back_button(say)]]
    try:
        shift = checked_shift(view.setup.figures, view.factories[seat], move)
    except Illegal as refusal:
        return Panel(refuse(narrator, seat, refusal).lines, rows)
    sums = say(
        "Production {production}, storage {storage}, energy {energy}. Tap a tile to switch it.",
        production=shift.totals.production,
        storage=shift.totals.storage,
        energy=shift.totals.energy,
    )
    return Panel([sums], [[shift_button(narrator, seat, shift, primary=True)], *rows])


def _switches(narrator: GameNarrator, seat: Seat, move: Run) -> list[Choice]:
    factory = narrator.view.factories[seat]
    still_off = Counter(move.off)
    switches = []
    for tile in switchable(factory):
        is_on = still_off[tile] <= 0
        still_off[tile] -= 1
        switched = Run(added(move.off, tile) if is_on else dropped(move.off, tile))
        label = ticked(narrator.say, tile_label(narrator, tile), is_on)
        switches.append(Choice(label, ShowPage(run_code(factory, switched))))
    return switches
