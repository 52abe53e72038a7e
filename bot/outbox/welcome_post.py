"""The post that tells a player what happened during their holiday."""

from bot.actions import RunCommand
from bot.chat import Post
from bot.documents.notices import WelcomeBack
from bot.games import PRESENTERS
from bot.games.presenter import Choice
from bot.outbox.buttons import keyboard
from bot.outbox.narrators import narrator_of, stored_view
from bot.outbox.remarks import mention
from bot.outbox.story import last_lines
from bot.text import Quoted, Translator, folded, paragraphs

LONGEST_RECAP = 900
LOGS_OFFERED = 4


def welcome_post(say: Translator, notice: WelcomeBack) -> Post:
    presenter = PRESENTERS[notice.game]
    narrator = narrator_of(say, stored_view(notice.game, notice.view), notice.players)
    welcome = say(
        "Welcome back to “{title}”, {who}.", title=Quoted(notice.title), who=mention(notice.players[notice.seat])
    )
    if notice.was_ended:
        return Post([welcome, say("This game was ended early.")])
    status = Choice(say("Status"), RunCommand("status"), primary=True)
    if not notice.rounds:
        return Post([welcome, say("Nothing was played meanwhile.")], keyboard([[status]], notice.table))
    told = presenter.narrate(narrator, [presenter.game.events.load(event) for event in notice.news])
    recap = [say("This was played for you:"), *folded(last_lines(told, LONGEST_RECAP))] if told else []
    if narrator.view.turn is None:
        return Post(paragraphs([welcome], recap, presenter.result(narrator)))
    standings = [presenter.heading(narrator), *presenter.standings(narrator)]
    logs = [Choice(say("Round {round}", round=it), RunCommand("log", str(it))) for it in notice.rounds[-LOGS_OFFERED:]]
    return Post(paragraphs([welcome], recap, standings), keyboard([logs, [status]], notice.table))
