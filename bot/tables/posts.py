"""Wording a stored notice as a post."""

from typing import Any

from bot.chat import Keyboard, Post
from bot.games import PRESENTERS
from bot.games.presenter import Choice, Presenter, Telling
from bot.tables.buttons import keyboard, prompt_keyboard
from bot.tables.documents import Player
from bot.tables.notices import Content, GameNotice, Greeting, LobbyNotice, Remark
from bot.tables.studio import Studio
from bot.text import N_, Bold, Line, Mention, Quoted, Voice, joined, line, paragraphs
from render.scene import Scene

NEWS_LINES = 12
"""Of a stretch that robots played by themselves."""

_REMARKS = {
    "opened": N_("{who} opens a table."),
    "joined": N_("{who} joins."),
    "left": N_("{who} leaves."),
    "seated": N_("{who} seats the robot {detail}."),
    "unseated": N_("The robot {detail} gives up its seat."),
    "options": N_("{who} changes the options."),
    "begun": N_("The game begins! Seats, clockwise: {seats}."),
    "handed over": N_("{who} hands their seat to a robot, and can take it back with /join."),
    "returned": N_("{who} is back, and takes over from the robot."),
    "wants end": N_("{who} wants to end this game without a result. It ends if another player agrees: /table end"),
    "ended": N_("{who} ends the table. /new opens another."),
    "undid": N_("{who} takes back “{detail}”."),
}


def compose(say: Voice, content: Content, cancelled_asks: int, studio: Studio) -> tuple[Post, int | None]:
    """The post, and the ask that its buttons answer."""
    if isinstance(content, Greeting):
        return greeting(say), None
    remarks = [remark(say, it, content.players) for it in content.remarks]
    if isinstance(content, LobbyNotice):
        shown = lobby(say, content)
        return Post(paragraphs(remarks, shown.lines), shown.buttons), content.asks[0].id
    if isinstance(content, GameNotice):
        return _game(say, content, remarks, cancelled_asks, studio)
    what = content.remarks[-1].what
    if what == "wants end":
        return Post(remarks, keyboard([[Choice(say("Agree to end it"), "/table end")]], content.table)), None
    return Post(remarks, _new_game(say) if what == "ended" else ()), None


def remark(say: Voice, it: Remark, players: list[Player]) -> Line:
    return say(_REMARKS[it.what], who=Quoted(it.who), detail=Quoted(it.detail), seats=_roster(say, players))


def _roster(say: Voice, players: list[Player]) -> Line:
    names = [Quoted(it.name) if it.is_person else say("{name} (robot)", name=Quoted(it.name)) for it in players]
    return joined(names, ", ")


def _new_game(say: Voice) -> Keyboard:
    return keyboard([[Choice(say("New game"), "/new", primary=True), Choice(say("Rules"), "/rules")]])


def greeting(say: Voice) -> Post:
    games = say.all_of(say(presenter.title) for presenter in PRESENTERS.values())
    lines = [
        say("Hello! I host {games}, to play with friends over days, or against my robots.", games=games),
        say("Tap New game, or send /new. I will mention you when it is your turn, and explain each step."),
    ]
    return Post(lines, _new_game(say))


def lobby(say: Voice, notice: LobbyNotice) -> Post:
    presenter, players = PRESENTERS[notice.game], notice.players
    counts = presenter.game.player_counts(notice.options)
    seats = str(counts[0]) if len(counts) == 1 else f"{counts[0]}–{counts[-1]}"
    can_begin = len(players) in counts
    lines = [
        line(Bold(str(say("{game}, for {seats} players", game=say(presenter.title), seats=seats)))),
        *presenter.describe_options(say, notice.options),
        say("Seated: {players}.", players=_roster(say, players)),
        say("Friends can /join, and /robot adds a robot. /begin when everyone is here."),
    ]
    has_robot = any(not player.is_person for player in players)
    rows = [
        [
            Choice(say("Join"), "/join", primary=not can_begin),
            Choice(say("Add a robot"), "/robot"),
            Choice(say("Begin"), "/begin", primary=can_begin),
        ],
        *presenter.option_buttons(say, notice.options),
        [Choice(say("Leave"), "/leave"), *[Choice(say("Remove a robot"), "/robot remove")] * has_robot],
    ]
    return Post(lines, keyboard(rows, notice.table, notice.asks[0].id))


def _game(
    say: Voice, notice: GameNotice, remarks: list[Line], cancelled_asks: int, studio: Studio
) -> tuple[Post, int | None]:
    presenter = PRESENTERS[notice.game]
    telling = Telling(say, presenter.game.views.load(notice.view), tuple(player.name for player in notice.players))
    pictures = [
        studio.picture(presenter.pictures[name], Scene(telling.view, telling.names, say.t, seen=seen))
        for name, seen in notice.pictures.items()
    ]
    if notice.closing:
        return Post(pictures=pictures), None
    news = _news(presenter, telling, notice)
    if not notice.asks:
        people = [_addressed(player) for player in notice.players if player.is_person]
        thanks = [say("Thank you for playing, {players}.", players=say.all_of(people))] if people else []
        return Post(paragraphs(remarks, news, presenter.result(telling), thanks), _new_game(say), pictures), None
    ask = next(ask for ask in notice.asks if notice.asking[0] in ask.seats)
    if ask.id <= cancelled_asks:
        return Post(paragraphs(remarks, news), (), pictures), None
    seat = notice.asking[0]
    panel = presenter.prompt(telling, seat, _addressed(notice.players[seat]))
    explanation = presenter.explain(telling) if notice.explain else []
    lines = paragraphs(remarks, news, [presenter.heading(telling), *panel.lines], explanation)
    return Post(lines, prompt_keyboard(say, panel.rows, notice.table, ask.id), pictures), ask.id


def _news(presenter: Presenter, telling: Telling[Any], notice: GameNotice) -> list[Line]:
    news = presenter.narrate(telling, [presenter.game.events.load(event) for event in notice.news])
    if notice.news_cut or (len(news) > NEWS_LINES and not any(player.is_person for player in notice.players)):
        return [telling.say("The robots played on; /log has it all. At last:"), *news[-NEWS_LINES:]]
    return news


def _addressed(player: Player) -> Line:
    assert player.user
    return line(Mention(player.user, player.name))
