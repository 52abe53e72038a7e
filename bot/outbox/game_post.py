"""The post that tells what has happened in a game, and then asks the next question or gives the result."""

from dataclasses import replace
from typing import Any

from bot.actions import RunCommand
from bot.chat import Keyboard, Post
from bot.documents.notices import GameNotice
from bot.documents.stored import load_position
from bot.documents.table import colours
from bot.games import PRESENTERS
from bot.games.presenter import Choice, Narrator
from bot.outbox.buttons import keyboard, one_button, prompt_keyboard
from bot.outbox.remarks import mention
from bot.text import Line, Translator, line, paragraphs
from bot.workers.drawing_pool import DrawingPool

NEWS_LINES = 12
"""How much is told of a stretch that robots played by themselves."""


def game_post(
    say: Translator, notice: GameNotice, remarks: list[Line], cancelled_asks: list[int], drawing_pool: DrawingPool
) -> tuple[Post, int | None]:
    """The post, and the ask that its buttons answer."""
    presenter = PRESENTERS[notice.game]
    view = load_position(presenter.game, presenter.game.views, notice.view)
    narrator = Narrator(say, view, tuple(player.name for player in notice.players), colours(notice.players))
    pictures = [
        drawing_pool.picture(presenter.pictures[name], replace(narrator.scene, seen=seen))
        for name, seen in notice.pictures.items()
    ]
    if notice.only_pictures:
        return Post(pictures=pictures), None
    story = paragraphs(remarks, _news(narrator, notice))
    if not notice.asking:
        lines = paragraphs(story, _result(narrator, notice))
        return Post(lines, buttons_after_game(say, notice.table, notice.game), pictures), None
    ask = notice.asks[-1]
    if ask.id in cancelled_asks:
        return Post(story, (), pictures), None
    prompt = _prompt(narrator, notice)
    return Post(paragraphs(story, _about_plans(narrator, notice), prompt.lines), prompt.buttons, pictures), ask.id


def buttons_after_game(say: Translator, table: str, game: str) -> Keyboard:
    rematch = Choice(say("Rematch"), RunCommand("rematch"), primary=True)
    others = [Choice(say("New game"), RunCommand("new", game)), Choice(say("Ranking"), RunCommand("stats", game))]
    return [*one_button(rematch, table), *keyboard([others])]


def _news(narrator: Narrator[Any], notice: GameNotice) -> list[Line]:
    presenter = PRESENTERS[notice.game]
    news = presenter.narrate(narrator, [presenter.game.events.load(event) for event in notice.news])
    if len(news) > NEWS_LINES and not any(player.is_person for player in notice.players):
        return [narrator.say("The robots played on; /log has it all. At last:"), *news[-NEWS_LINES:]]
    if notice.news_cut:  # its first line may have lost its start
        return [narrator.say("/log has what came before this:"), *news[1:]]
    return news


def _about_plans(narrator: Narrator[Any], notice: GameNotice) -> list[Line]:
    """What plans did, which is public, and that one stopped; but never what one holds."""
    say = narrator.say
    lines = []
    for seat, moves in notice.played.items():
        played = say.typed("; ".join(moves))
        lines.append(say("Played for {player}: {moves}.", player=narrator.name(seat), moves=played))
    for seat in notice.stopped:
        lines.append(say("{player}'s plan did not run, and spent nothing.", player=narrator.name(seat)))
    for seat, (what, with_mention) in notice.offers.items():
        who = mention(notice.players[seat]) if with_mention else narrator.name(seat)
        lines.append(line(who, ": ", say(PRESENTERS[notice.game].offers[what])))
    return lines


def _prompt(narrator: Narrator[Any], notice: GameNotice) -> Post:
    say, presenter = narrator.say, PRESENTERS[notice.game]
    *earlier_asks, ask = notice.asks
    panel = presenter.prompt(narrator, notice.asking, say.all_of(mention(notice.players[it]) for it in notice.asking))
    lines = [presenter.heading(narrator), *panel.lines]
    if also_awaited := [seat for earlier in earlier_asks for seat in earlier.seats]:
        lines.append(presenter.awaited(narrator, also_awaited))
    if notice.explain:
        lines = paragraphs(lines, presenter.explain(narrator))
    buttons = prompt_keyboard(say, notice, panel.rows, ask.id)
    if notice.stopped:
        buttons = [*one_button(Choice(say("Why did my plan stop?"), RunCommand("plan", "why")), notice.table), *buttons]
    return Post(lines, buttons)


def _result(narrator: Narrator[Any], notice: GameNotice) -> list[Line]:
    say = narrator.say
    lines = PRESENTERS[notice.game].result(narrator)
    changes = [
        line(narrator.name(seat), f" {after} ({after - before:+})") for seat, (before, after) in notice.ratings.items()
    ]
    if changes:
        lines = paragraphs(lines, [say("Ratings: {changes}.", changes=say.listed(changes))])
    if people := [mention(player) for player in notice.players if player.is_person]:
        lines = paragraphs(lines, [say("Thank you for playing, {players}.", players=say.all_of(people))])
    return lines
