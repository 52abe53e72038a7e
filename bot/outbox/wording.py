"""Wording the smaller notices as posts: greetings, reminders and remarks."""

from bot.actions import ANY_TABLE, RunCommand
from bot.chat import Post
from bot.controls import Keyboard
from bot.documents.chat import Chat
from bot.documents.notices import (
    AboutTable,
    CallNotice,
    LostChat,
    Remark,
    Reminder,
    TableNotice,
)
from bot.documents.table import Stage, Table
from bot.durations import countdown, duration
from bot.games import PRESENTERS
from bot.games.presenter import Choice
from bot.outbox.buttons import call_buttons, keyboard, one_button, what_is_asked_button
from bot.outbox.remarks import mention, remark, remark_lines
from bot.text import N_, Link, Mention, Quoted, Translator, line
from engine.types import Seat


def table_post(say: Translator, notice: TableNotice) -> Post:
    return Post(remark_lines(say, notice), _buttons_for_remarks(say, notice))


def greeting(say: Translator) -> Post:
    games = say.all_of(say(presenter.title) for presenter in PRESENTERS.values())
    lines = [
        say("Hello! I host {games}, to play with friends over days, or against my robots.", games=games),
        say("Tap New game, or send /new. I will mention you when it is your turn, and explain each step."),
    ]
    return Post(lines, _new_game_buttons(say))


def table_opened(say: Translator, table: Table, chat: Chat) -> Post:
    """Mentions those who asked to be told, and have yet to join."""
    watchers = [Mention(user, name) for user, name in chat.watchers.items() if table.seat_of(user) is None]
    if not watchers or table.stage is not Stage.LOBBY:
        return Post()
    who, game = say.all_of(watchers), say(PRESENTERS[table.game].title)
    if table.channel == chat.id:
        told = say("{who}: a table of {game} is open here.", who=who, game=game)
    else:
        link = Link(table.channel, table.server, None, table.title)
        told = say("{who}: a table of {game} is open in {link}", who=who, game=game, link=link)
    return Post([told], one_button(Choice(say("Stop telling me"), RunCommand("games", "notify off"))))


def lost_chat(say: Translator, notice: LostChat) -> Post:
    """Tells players that their table's chat takes no posts. In a chat that they share, it offers to go on there."""
    message = N_(
        "I can't post where “{title}” is played, so that game and its clocks wait. Let me post there again, "
        "or send /table resume in the chat where you want to go on."
    )
    sentence = say(message, title=Quoted(notice.title))
    if not notice.players:
        return Post([sentence])
    go_on = Choice(say("Go on here"), RunCommand("table", "resume"), primary=True)
    return Post([say.labelled(say.all_of(map(mention, notice.players)), sentence)], one_button(go_on, notice.table))


def reminder(say: Translator, notice: Reminder, absent: list[Seat], now: float) -> Post:
    """For those of its seats whose players have left the chat, it says so and offers a robot."""
    who = say.all_of(mention(notice.players[seat]) for seat in notice.seats)
    waited = duration(say, notice.waited)
    if notice.nudger:
        message = N_("{who}, {player} nudges you: the table has waited {time}.")
        lines = [say(message, who=who, player=Quoted(notice.nudger), time=waited)]
    else:
        lines = [say("{who}, a reminder: the table has waited {time} for you.", who=who, time=waited)]
    if notice.left is not None:
        lines.append(say("A robot makes this move for you {when}.", when=countdown(say, now + notice.left, now)))
    rows = [[what_is_asked_button(say)]]
    for seat in absent:
        lines.append(remark(say, Remark(what="left the chat", who=notice.players[seat].name), notice.players))
        rows.append([_robot_for(say, notice, seat)])
    return Post(lines, keyboard(rows, notice.table))


def call(say: Translator, notice: CallNotice, has_page: bool) -> Post:
    who = say.all_of(mention(notice.players[seat]) for seat in notice.seats)
    message = N_("{who}: round {round} begins. Set up your round now, and I play it when your turn comes.")
    return Post([say(message, who=who, round=notice.round)], call_buttons(say, notice.table, notice.round, has_page))


def _robot_for(say: Translator, notice: AboutTable, seat: Seat) -> Choice:
    label = say("A robot for {player}", player=Quoted(notice.players[seat].name))
    return Choice(label, RunCommand("table", f"replace #{seat + 1} robot"))


def _buttons_for_remarks(say: Translator, notice: TableNotice) -> Keyboard:
    if notice.proposal:
        agree = Choice(say("Agree"), RunCommand("table", f"agree {notice.proposal}"))
        decline = Choice(say("No"), RunCommand("table", f"no {notice.proposal}"))
        return keyboard([[agree, decline]], notice.table)
    if notice.absent is not None:
        return one_button(_robot_for(say, notice, notice.absent), notice.table)
    if not notice.remarks:
        return ()
    match notice.remarks[-1].what:
        case "ended":
            return _new_game_buttons(say, notice.game)
        case "paused" | "archived":
            tied_to = notice.table if notice.title else ANY_TABLE
            return one_button(Choice(say("Resume"), RunCommand("table", "resume")), tied_to)
        case "imported" | "replaced" if not notice.asks:
            choices = [Choice(say("Join"), RunCommand("join")), Choice(say("Begin"), RunCommand("begin"))]
            return keyboard([choices], notice.table)
        case "idle":
            return one_button(Choice(say("Keep it"), RunCommand("table", "resume")), notice.table)
    return ()


def _new_game_buttons(say: Translator, game: str = "") -> Keyboard:
    choices = [
        Choice(say("New game"), RunCommand("new", game), primary=True),
        Choice(say("Rules"), RunCommand("rules")),
        Choice(line("🌐 ", say("Language…")), RunCommand("settings", "language")),
    ]
    return keyboard([choices])
