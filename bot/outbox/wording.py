"""Wording a stored notice as a post."""

from dataclasses import replace
from typing import Any

from bot.actions import RunCommand, SetOption
from bot.chat import Keyboard, Post
from bot.documents.notices import AboutTable, Content, Direct, GameNotice, LobbyNotice, Reminder, TableNotice
from bot.documents.table import Player, colours
from bot.durations import duration
from bot.games import PRESENTERS
from bot.games.lobby import ticked
from bot.games.panels import in_rows
from bot.games.presenter import Choice, Narrator, Presenter, Rows
from bot.outbox.buttons import hints_button, keyboard, prompt_keyboard
from bot.outbox.remarks import remark, roster
from bot.text import N_, Bold, Line, Link, Mention, Quoted, Translator, line, paragraphs
from bot.workers.drawing_pool import DrawingPool
from engine.sheets.sets import STAND_IN

NEWS_LINES = 12
"""Of a stretch that robots played by themselves."""


def compose(
    say: Translator, content: Content, cancelled: list[int], drawing_pool: DrawingPool
) -> tuple[Post, int | None]:
    """The post, and the ask that its buttons answer."""
    if not isinstance(content, AboutTable):
        return greeting(say), None
    remarks = [remark(say, it, content.players) for it in content.remarks]
    if isinstance(content, LobbyNotice):
        shown = lobby(say, content)
        return Post(paragraphs(remarks, shown.lines), shown.buttons), content.asks[0].id
    if isinstance(content, GameNotice):
        return _game(say, content, remarks, cancelled, drawing_pool)
    if isinstance(content, Reminder):
        return _reminder(say, content), None
    return Post(remarks, _remark_buttons(say, content)), None


def _remark_buttons(say: Translator, notice: TableNotice) -> Keyboard:
    if notice.proposal:
        votes = [
            Choice(say("Agree"), RunCommand("table", f"agree {notice.proposal}")),
            Choice(say("No"), RunCommand("table", f"no {notice.proposal}")),
        ]
        return keyboard([votes], notice.table)
    match notice.remarks and notice.remarks[-1].what:
        case "ended":
            return _new_game(say, notice.game)
        case "paused" | "archived":
            return keyboard([[Choice(say("Resume"), RunCommand("table", "resume"))]])
        case "imported" | "replaced" if not notice.asks:
            return keyboard(
                [[Choice(say("Join"), RunCommand("join")), Choice(say("Begin"), RunCommand("begin"))]], notice.table
            )
        case "idle":
            return keyboard([[Choice(say("Keep it"), RunCommand("table", "resume"))]], notice.table)
    return ()


def _reminder(say: Translator, notice: Reminder) -> Post:
    who, waited = say.all_of(_addressed(notice.players[seat]) for seat in notice.seats), duration(say, notice.waited)
    if notice.nudger:
        lines = [
            say(
                "{who}, {player} nudges you: the table has waited {time}.",
                who=who,
                player=Quoted(notice.nudger),
                time=waited,
            )
        ]
    else:
        lines = [say("{who}, a reminder: the table has waited {time} for you.", who=who, time=waited)]
    if notice.left is not None:
        lines.append(say("In {time}, a robot makes this move for you.", time=duration(say, notice.left)))
    return Post(lines, keyboard([[Choice(say("What is asked?"), RunCommand("status"), primary=True)]], notice.table))


def direct(say: Translator, notice: Direct, link: Link) -> Post:
    message = N_("The table is still waiting for you: {link}") if notice.is_reminder else N_("It is your turn: {link}")
    why = [Choice(say("Why did my plan stop?"), RunCommand("plan", "why"))] * notice.plan_stopped
    buttons = [
        [
            Choice(say("What is asked?"), RunCommand("status"), primary=True),
            Choice(say("Plan ahead"), RunCommand("plan")),
        ],
        why,
    ]
    return Post([say(message, link=link)], keyboard(buttons, notice.table))


def _new_game(say: Translator, game: str = "") -> Keyboard:
    return keyboard(
        [
            [
                Choice(say("New game"), RunCommand("new", game), primary=True),
                Choice(say("Rules"), RunCommand("rules")),
                Choice(line("🌐 ", say("Language…")), RunCommand("settings", "language")),
            ]
        ]
    )


def after_game(say: Translator, table: str, game: str) -> Keyboard:
    others = [Choice(say("New game"), RunCommand("new", game)), Choice(say("Ranking"), RunCommand("stats", game))]
    return [*keyboard([[Choice(say("Rematch"), RunCommand("rematch"), primary=True)]], table), *keyboard([others])]


def _ratings(narrator: Narrator[Any], notice: GameNotice) -> list[Line]:
    changes = [
        line(narrator.name(seat), f" {after} ({after - before:+})") for seat, (before, after) in notice.ratings.items()
    ]
    return [narrator.say("Ratings: {changes}.", changes=narrator.say.listed(changes))] if changes else []


def greeting(say: Translator) -> Post:
    games = say.all_of(say(presenter.title) for presenter in PRESENTERS.values())
    lines = [
        say("Hello! I host {games}, to play with friends over days, or against my robots.", games=games),
        say("Tap New game, or send /new. I will mention you when it is your turn, and explain each step."),
    ]
    return Post(lines, _new_game(say))


def lobby(say: Translator, notice: LobbyNotice) -> Post:
    presenter, players = PRESENTERS[notice.game], notice.players
    counts = presenter.game.player_counts(notice.options)
    seats = str(counts[0]) if len(counts) == 1 else f"{counts[0]}–{counts[-1]}"
    can_begin = len(players) in counts
    lines = [
        line(Bold(str(say("{game}, for {seats} players", game=say(presenter.title), seats=seats)))),
        *presenter.describe_options(say, notice.options),
        *[say("This table plays without hints.")]
        * (not notice.hints and not any(it.what == "no hints" for it in notice.remarks)),
        say("Seated: {players}.", players=roster(say, players)),
        say("Friends can /join, and /robot adds a robot. /begin when everyone is here."),
    ]
    has_robot = any(not player.is_person for player in players)
    rows = [
        [
            Choice(say("Join"), RunCommand("join"), primary=not can_begin),
            Choice(say("Add a robot"), RunCommand("robot")),
            Choice(say("Begin"), RunCommand("begin"), primary=can_begin),
        ],
        [
            Choice(say("An easy robot"), RunCommand("robot", "easy")),
            Choice(say("A hard robot"), RunCommand("robot", "hard")),
            hints_button(say, notice.hints),
        ],
        [Choice(say(it.title), RunCommand("new", game)) for game, it in PRESENTERS.items() if it is not presenter],
        *presenter.option_buttons(say, notice.options),
        *_set_buttons(say, notice),
        [
            Choice(say("Leave"), RunCommand("leave")),
            *[Choice(say("Remove a robot"), RunCommand("robot", "remove"))] * has_robot,
        ],
    ]
    return Post(lines, keyboard(rows, notice.table, notice.asks[0].id))


def _set_buttons(say: Translator, notice: LobbyNotice) -> Rows:
    chosen = (notice.options.get("components") or {"name": STAND_IN})["name"]
    names = [STAND_IN, *notice.sets] if notice.sets else []
    return in_rows(
        (
            Choice(
                ticked(say, say("Set: {name}", name=say("stand-in") if it == STAND_IN else it), it == chosen),
                SetOption("set", it),
            )
            for it in names
        ),
        3,
    )


def _game(
    say: Translator, notice: GameNotice, remarks: list[Line], cancelled: list[int], drawing_pool: DrawingPool
) -> tuple[Post, int | None]:
    presenter, players = PRESENTERS[notice.game], notice.players
    narrator = Narrator(say, presenter.game.views.load(notice.view), tuple(it.name for it in players), colours(players))
    pictures = [
        drawing_pool.picture(presenter.pictures[name], replace(narrator.scene, seen=seen))
        for name, seen in notice.pictures.items()
    ]
    if notice.only_pictures:
        return Post(pictures=pictures), None
    news = _news(presenter, narrator, notice)
    if not notice.asking:
        people = [_addressed(player) for player in players if player.is_person]
        thanks = [say("Thank you for playing, {players}.", players=say.all_of(people))] if people else []
        return Post(
            paragraphs(remarks, news, presenter.result(narrator), _ratings(narrator, notice), thanks),
            after_game(say, notice.table, notice.game),
            pictures,
        ), None
    ask = notice.asks[-1]
    if ask.id in cancelled:
        return Post(paragraphs(remarks, news), (), pictures), None
    panel = presenter.prompt(narrator, notice.asking, say.all_of(_addressed(players[seat]) for seat in notice.asking))
    others = [seat for other in notice.asks[:-1] for seat in other.seats]
    asked = [presenter.heading(narrator), *panel.lines, *([presenter.awaited(narrator, others)] if others else [])]
    explanation = presenter.explain(narrator) if notice.explain else []
    why = keyboard(
        [[Choice(say("Why did my plan stop?"), RunCommand("plan", "why"))] * bool(notice.stopped)], notice.table
    )
    lines = paragraphs(remarks, news, _about_plans(presenter, narrator, notice), asked, explanation)
    return Post(lines, [*why, *prompt_keyboard(say, notice, panel.rows, ask.id)], pictures), ask.id


def _about_plans(presenter: Presenter, narrator: Narrator[Any], notice: GameNotice) -> list[Line]:
    """What they did, which is public, and that one stopped, but never what one holds."""
    say, lines = narrator.say, []
    for seat, moves in notice.played.items():
        lines.append(
            say("Played for {player}: {moves}.", player=narrator.name(seat), moves=say.typed("; ".join(moves)))
        )
    lines += [say("{player}'s plan did not run, and spent nothing.", player=narrator.name(it)) for it in notice.stopped]
    for seat, (step, hails) in notice.offers.items():
        lines.append(
            line(_addressed(notice.players[seat]) if hails else narrator.name(seat), ": ", say(presenter.offers[step]))
        )
    return lines


def _news(presenter: Presenter, narrator: Narrator[Any], notice: GameNotice) -> list[Line]:
    news = presenter.narrate(narrator, [presenter.game.events.load(event) for event in notice.news])
    if len(news) > NEWS_LINES and not any(player.is_person for player in notice.players):
        return [narrator.say("The robots played on; /log has it all. At last:"), *news[-NEWS_LINES:]]
    if notice.news_cut:
        return [narrator.say("/log has what came before this:"), *news[1:]]
    return news


def _addressed(player: Player) -> Line:
    assert player.user
    return line(Mention(player.user, player.name))
