"""Tying a panel's choices to a table and an ask, as buttons that can be posted."""

from collections import Counter

from bot.actions import ANY_ASK, ANY_TABLE, Action, RunCommand, UseCard, encode
from bot.controls import Button, Form, Keyboard, Tick
from bot.games.panels import ticked
from bot.games.presenter import Amount, Choice, Rows
from bot.text import Translator, shorten
from engine.types import Seat

LONGEST_LABEL = 80


def keyboard(rows: Rows, table: str = ANY_TABLE, ask: int = ANY_ASK, seat: Seat | None = None) -> Keyboard:
    """These rows as buttons, for one seat if it is given. Empty rows are left out."""
    uses = Counter[tuple[Action, Seat | None]]()

    def button(choice: Choice) -> Button:
        its_seat = seat if choice.seat is None else choice.seat
        payload = encode(table, ask, choice.action, uses[choice.action, its_seat], its_seat)
        uses[choice.action, its_seat] += 1
        tick = None
        if choice.tick:
            action, code, label, is_chosen = choice.tick
            tick = Tick(encode(table, ask, action, seat=its_seat), code, str(label), is_chosen)
        return Button(
            shorten(str(choice.label), LONGEST_LABEL),
            payload,
            primary=choice.primary,
            is_dangerous=choice.is_dangerous,
            menu=str(choice.menu),
            note=choice.note,
            tick=tick,
        )

    return [list(map(button, row)) for row in rows if row]


def form(amount: Amount, table: str, ask: int) -> Form:
    [options] = keyboard([amount.choices], table, ask)
    return Form(str(amount.title), str(amount.question), str(amount.hint), str(amount.choices_title), options)


def one_button(choice: Choice, table: str = ANY_TABLE) -> Keyboard:
    return keyboard([[choice]], table)


def hints_button(say: Translator, are_allowed: bool) -> Choice:
    action = RunCommand("table", "hints off" if are_allowed else "hints on")
    return Choice(ticked(say, say("No hints"), not are_allowed), action)


def last_row(say: Translator, table: str, ask: int, has_page: bool = False) -> Keyboard:
    """The row under every prompt. Only its last button goes out of date."""
    [[my_round]] = one_button(my_round_button(say), table)
    [[more]] = keyboard([[Choice(say("More…"), RunCommand("more"))]], table, ask)
    return [[board_button(say, table), my_round, more] if has_page else [my_round, more]]


def board_button(say: Translator, table: str) -> Button:
    [[button]] = one_button(Choice(say("Board"), RunCommand("board")), table)
    return button


def call_buttons(say: Translator, table: str, round_number: int, has_page: bool) -> Keyboard:
    my_round = my_round_button(say, primary=True)
    [row] = keyboard([[my_round, Choice(say("Play live"), UseCard(round_number, "live"))]], table)
    return [[*row, board_button(say, table)] if has_page else row]


def why_plan_stopped_button(say: Translator, table: str) -> Keyboard:
    return one_button(Choice(say("Why did my plan stop?"), RunCommand("plan", "why")), table)


def my_round_button(say: Translator, primary: bool = False) -> Choice:
    return Choice(say("My round"), RunCommand("plan"), primary=primary)


def what_is_asked_button(say: Translator) -> Choice:
    return Choice(say("What is asked?"), RunCommand("status"), primary=True)


def plan_it_button(say: Translator, to_plan: str) -> Choice:
    return Choice(say("Plan it"), RunCommand("plan", f"?{to_plan}"), primary=True)


def review_button(say: Translator) -> Choice:
    return Choice(say("Review"), RunCommand("review"))
