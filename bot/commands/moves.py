"""Making a move, by typing or by buttons, and taking it back."""

from functools import partial

from bot.chat import Reply, Suggestion, Tone
from bot.commands.visit import Command, Refused, Visit, receipt
from bot.games import PRESENTERS
from bot.games.presenter import Choice, MoveCommand, Panel
from bot.tables.buttons import prompt_keyboard
from bot.tables.documents import Person, Stage
from bot.tables.notices import Remark
from bot.text import N_, Quoted, line
from engine.game import Seat
from engine.refusals import Refusal


def refusal_of(visit: Visit, seat: Seat, refusal: Refusal) -> Refused:
    """Always from the public view: on some platforms everyone reads it."""
    panel = visit.play.presenter.refuse(visit.telling(), seat, refusal)
    return Refused(*panel.lines, buttons=visit.buttons(panel))


def _asked_seat(visit: Visit) -> Seat:
    play, seat = visit.play, visit.own_seat
    if visit.table.ask_of(seat) is None:
        raise Refused(line(visit.say("It is not your turn."), " ", play.presenter.awaited(visit.telling())))
    return seat


async def make_move(visit: Visit, text: str, confirmed: bool = False) -> Reply:
    play, seat = visit.play, _asked_seat(visit)
    game = play.game
    try:
        move = game.cheapen(play.state, seat, game.read_move(play.state, seat, text))
        game.apply(play.state, seat, move)
    except Refusal as refusal:
        raise refusal_of(visit, seat, refusal) from None
    written = game.write_move(play.state, move)
    if not confirmed and (await visit.change.get(Person, visit.user.id)).warnings:
        warning = play.presenter.warn(visit.telling(seat), seat, move)
        if warning and not visit.insists(f"{visit.table.last_ask} {written}"):
            again = [] if visit.request.press else [visit.say("To go ahead, send the same command again.")]
            rows = [*warning.rows, [Choice(visit.say("Back"), "?")]]
            return Reply([*warning.lines, *again], visit.buttons(Panel([], rows)), tone=Tone.QUESTION)
    visit.table.intents.pop(visit.user.id, None)
    play.move_by_person(seat, move)
    await play.settle()
    return receipt(visit.say("Done: {move}.", move=written))


def show_panel(visit: Visit, page: str = "", tone: Tone = Tone.PANEL) -> Reply:
    """The text may hold the asker's secrets where it is private; the buttons only where they are too."""
    seat, presenter = _asked_seat(visit), visit.play.presenter
    ask = visit.table.ask_of(seat)
    assert ask

    def panel(viewer: Seat | None) -> Panel:
        telling = visit.telling(viewer)
        return (
            presenter.panel(telling, seat, page) if page else presenter.prompt(telling, seat, line(telling.name(seat)))
        )

    lines, rows = (
        panel(seat if visit.is_confidential else None).lines,
        panel(seat if visit.request.private else None).rows,
    )
    return Reply(
        lines, prompt_keyboard(visit.say, rows, visit.table.id, ask.id), tone=tone, secret=visit.is_confidential
    )


async def press(visit: Visit, action: str) -> Reply:
    kind, rest = action[0], action[1:]
    seat = _asked_seat(visit)
    try:
        if kind == "?":
            return show_panel(visit, rest)
        return await make_move(visit, visit.play.presenter.spell(visit.telling().view, rest), confirmed=kind == "Y")
    except Refusal as refusal:
        raise refusal_of(visit, seat, refusal) from None


async def _typed(command: MoveCommand, visit: Visit, text: str) -> Reply:
    if text or command.stands_alone:
        return await make_move(visit, f"{command.name} {text}")
    return show_panel(visit, tone=Tone.ANSWER)


def complete(visit: Visit, command: str, text: str) -> list[Suggestion]:
    if visit.found is None or visit.table.stage is not Stage.PLAYING or (seat := visit.viewer) is None:
        return []
    return visit.play.presenter.complete(visit.own_telling(), seat, command, text)


async def undo(visit: Visit, text: str) -> Reply:
    say, play, seat = visit.say, visit.play, visit.own_seat
    last = visit.table.undo
    if last is None:
        raise Refused(say("There is no move to take back."))
    if last.seat != seat:
        name = Quoted(visit.table.names[last.seat])
        raise Refused(say("Only the latest move can be taken back, and that was {player}'s.", player=name))
    if last.state is None:
        raise Refused(say("“{move}” can't be taken back: a card has been drawn since.", move=last.move))
    play.take_back(last)
    await play.settle(Remark(what="undid", who=visit.table.names[seat], detail=last.move))
    return receipt(say("Your move is taken back."))


_MOVES = {move.name: move for presenter in reversed(PRESENTERS.values()) for move in presenter.moves}

COMMANDS = [
    *(
        Command(it.name, it.summary, partial(_typed, it), it.argument, it.aliases, is_move=True)
        for it in _MOVES.values()
    ),
    Command("undo", N_("Take back your last move"), undo),
]
