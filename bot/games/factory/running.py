"""Factory Manager's prompt for choosing what runs."""

from collections import Counter
from collections.abc import Iterable, Sequence

from bot.actions import MakeMove, ShowPage
from bot.games.factory.button_codes import expand_code, move_button, run_code
from bot.games.factory.phrases import GameNarrator, say_shift, say_tiles, say_workers, tile_label
from bot.games.factory.refusals import refuse
from bot.games.lobby import ticked
from bot.games.panels import in_rows
from bot.games.presenter import Choice, Panel
from bot.text import Line, line
from engine.factory.components import added
from engine.factory.moves import Run
from engine.factory.reading import read_move
from engine.factory.running import Shift, checked_shift, shifts, switchable
from engine.frozen import dropped
from engine.refusals import Illegal, Malformed
from engine.types import Seat
from render.factory import terms

OPTIONS_SHOWN = 4


def shift_button(narrator: GameNarrator, seat: Seat, shift: Shift, primary: bool = False) -> Choice:
    """A button for one choice. Its label shows the profit, so the move is not asked back."""
    return move_button(narrator.view, seat, say_shift(narrator, shift), shift.move, primary, confirmed=True)


def prompt(narrator: GameNarrator, seats: Sequence[Seat], who: Line) -> Panel:
    say, view = narrator.say, narrator.view
    options = {seat: _options(narrator, seat) for seat in seats}
    is_shared = len(seats) > 1
    lines = [say("{who}, choose what runs. /run earns the most.", who=who), line(terms.energy_text(say.t, view), ".")]
    if view.is_final:
        lines.append(say("This round's profit counts double, as shown."))
    for seat in seats:
        for shift in options[seat]:
            text = line(say_shift(narrator, shift), "; ", _say_off(narrator, shift))
            lines.append(line(narrator.name(seat), ": ", text) if is_shared else text)
    if is_shared:
        choices = _shared_choices(narrator, options.values())
    else:
        [seat] = seats
        best, *others = options[seat]
        choices = [shift_button(narrator, seat, best, primary=True)]
        choices += [shift_button(narrator, seat, shift) for shift in others]
    return Panel(lines, [*in_rows(choices, 1), [Choice(say("Choose tile by tile…"), ShowPage("run best"))]])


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


def _shared_choices(narrator: GameNarrator, options_of_each: Iterable[list[Shift]]) -> list[Choice]:
    """The buttons for several seats at once. Each means the best such choice for whoever presses it."""
    say = narrator.say
    counts: set[int] = set()
    for _, *freeing_more in options_of_each:
        counts.update(shift.free for shift in freeing_more)
    choices = [Choice(say("The most profit"), MakeMove("run best", is_confirmed=True), primary=True)]
    for count in sorted(counts):
        label = say("Keep {workers} free", workers=say_workers(narrator, count))
        choices.append(Choice(label, MakeMove(f"run free {count}", is_confirmed=True)))
    return choices


def panel(narrator: GameNarrator, seat: Seat, page: str) -> Panel:
    """The switches, tile by tile. The page is the move as it stands, which may not be legal yet."""
    say, view = narrator.say, narrator.view
    move = read_move(view, seat, expand_code(view, page))
    if not isinstance(move, Run):
        raise Malformed("button")
    rows = [*in_rows(_switches(narrator, seat, move), 1), [Choice(say("Back"), ShowPage())]]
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
