"""The post that shows a lobby: its game, options and players, and the buttons that change them."""

from bot.actions import RunCommand, SetOption
from bot.chat import Post
from bot.documents.notices import LobbyNotice
from bot.games import PRESENTERS
from bot.games.lobby import OPEN_OPTIONS, first_game_button, robot_button, switches_on
from bot.games.panels import in_rows, menu, ticked
from bot.games.presenter import AnyPresenter, Choice, Rows
from bot.outbox.buttons import hints_button, keyboard
from bot.outbox.remarks import remark_lines, roster
from bot.text import Bold, Line, Translator, line, paragraphs
from engine.sheets.sets import STAND_IN
from engine.types import Json


def lobby_post(say: Translator, notice: LobbyNotice, has_private_chats: bool = False) -> Post:
    """A lobby without an ask has become a game, and stays as the record of its options."""
    presenter = PRESENTERS[notice.game]
    counts = presenter.game.player_counts(notice.options)
    seats = str(counts[0]) if len(counts) == 1 else f"{counts[0]}–{counts[-1]}"
    title = say("{game}, for {seats} players", game=say(presenter.title), seats=seats)
    lines = [
        line(Bold(str(title if notice.asks else say(presenter.title)))),
        *presenter.describe_options(say, notice.options),
    ]
    is_said_below = any(remark.what == "no hints" for remark in notice.remarks)
    if not notice.hints and not is_said_below:
        lines.append(say("This table plays without hints."))
    remarks = remark_lines(say, notice)
    if not notice.asks:
        is_among_people = sum(player.is_person for player in notice.players) > 1
        if has_private_chats and is_among_people and any(remark.what == "begun" for remark in notice.remarks):
            remarks.append(say("You can also take your turns in our private chat: tap More… under a question."))
        return Post(paragraphs(lines, remarks))
    seated = say("Seated: {players}.", players=roster(say, notice.players))
    invitation = say("Friends tap Join. Tap Begin when everyone is here.")
    can_begin = len(notice.players) in counts
    rows = [
        [
            Choice(say("Join"), RunCommand("join"), primary=not can_begin),
            Choice(say("Begin"), RunCommand("begin"), primary=can_begin),
        ],
        [robot_button(say, notice.options), *for_beginners(say, presenter, notice.options)],
        [Choice(say("Options…"), OPEN_OPTIONS), Choice(say("Leave"), RunCommand("leave"))],
    ]
    return Post(paragraphs(lines, [*remarks, seated, invitation]), keyboard(rows, notice.table, notice.asks[0].id))


def for_beginners(say: Translator, presenter: AnyPresenter, options: Json) -> list[Choice]:
    """The switch for a short game. Only a game on a map has one: Factory Manager's first game is no shorter."""
    return [first_game_button(say, options)] if presenter.map_name else []


def game_in_a_line(say: Translator, presenter: AnyPresenter, options: Json) -> Line:
    """A game with its map, where it has one, and its switches."""
    chosen_map = [presenter.map_name(say, options)] if presenter.map_name else []
    return say("{options}.", options=say.listed([say(presenter.title), *chosen_map, *switches_on(say, options)]))


def option_rows(say: Translator, notice: LobbyNotice) -> Rows:
    """What is folded away under the lobby's Options button."""
    games = [Choice(say(it.title), RunCommand("new", game)) for game, it in PRESENTERS.items() if game != notice.game]
    robots = [
        Choice(say("An easy robot"), RunCommand("robot", "easy")),
        Choice(say("A hard robot"), RunCommand("robot", "hard")),
    ]
    if any(not player.is_person for player in notice.players):
        robots.append(Choice(say("Remove a robot"), RunCommand("robot", "remove")))
    return [
        *menu(say("Another game"), games, 2),
        *PRESENTERS[notice.game].option_buttons(say, notice.options),
        *_set_buttons(say, notice),
        *in_rows(robots, 3),
        [hints_button(say, notice.hints), Choice(say("Back"), RunCommand("status", "back"))],
    ]


def _set_buttons(say: Translator, notice: LobbyNotice) -> Rows:
    """A button for each component set, where the operator has installed any."""
    if not notice.sets:
        return []
    components = notice.options.get("components")
    chosen = components["name"] if components else STAND_IN
    choices = []
    for name in [STAND_IN, *notice.sets]:
        label = say("Set: {name}", name=say("stand-in") if name == STAND_IN else name)
        choices.append(Choice(ticked(say, label, name == chosen), SetOption("set", name)))
    return in_rows(choices, 3)
