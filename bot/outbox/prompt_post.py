"""The post that asks people for a decision. It holds nothing else, so it can go once they have answered."""

from bot.actions import RunCommand
from bot.chat import Post
from bot.documents.notices import PromptNotice
from bot.durations import countdown
from bot.games import PRESENTERS
from bot.games.presenter import Choice
from bot.outbox.buttons import keyboard, last_row, why_plan_stopped_button
from bot.outbox.narrators import narrator_of, stored_view
from bot.outbox.remarks import mention
from bot.text import Link, Translator, line, paragraphs


def prompt_post(
    say: Translator, notice: PromptNotice, board: Link | None, told_at: float, now: float, has_page: bool
) -> Post:
    """`told_at` is when its players' clocks start. Lessons are buttons, unless nobody else would have to read them."""
    presenter = PRESENTERS[notice.game]
    narrator = narrator_of(say, stored_view(notice.game, notice.view), notice.players)
    [ask] = [ask for ask in notice.asks if ask.id == notice.ask]
    names = [narrator.name(seat) if seat in ask.unmentioned else mention(notice.players[seat]) for seat in ask.seats]
    panel = presenter.prompt(narrator, ask.seats, say.all_of(names))
    lines = list(panel.lines)
    if notice.turn_clock:
        lines.append(say("Time runs out {when}.", when=countdown(say, told_at + notice.turn_clock, now)))
    lesson_buttons = []
    if sum(player.is_person for player in notice.players) == 1:
        lines = paragraphs([presenter.lessons.text(say, narrator.view, name) for name in notice.lessons], lines)
    else:
        titles = {name: say(presenter.lessons.by_name[name].title) for name in notice.lessons}
        lesson_buttons = [[Choice(line("🎓 ", title), RunCommand("lesson", name))] for name, title in titles.items()]
    buttons = [
        *(why_plan_stopped_button(say, notice.table) if notice.has_a_plan_stopped else ()),
        *keyboard(panel.rows, notice.table, notice.ask),
        *keyboard(lesson_buttons, notice.table),
        *last_row(say, notice.table, notice.ask, has_page),
    ]
    return Post(lines, buttons, colour=narrator.scene.badge(ask.seats[0]).colour, board=board)
