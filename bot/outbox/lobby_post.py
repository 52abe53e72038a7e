"""The post that shows a lobby: its game, options and players, and the buttons that change them."""

from bot.actions import RunCommand, SetOption
from bot.chat import Post
from bot.documents.notices import LobbyNotice
from bot.games import PRESENTERS
from bot.games.lobby import ticked
from bot.games.panels import in_rows
from bot.games.presenter import Choice, Rows
from bot.outbox.buttons import hints_button, keyboard
from bot.outbox.remarks import roster
from bot.text import Bold, Translator, line
from engine.sheets.sets import STAND_IN


def lobby_post(say: Translator, notice: LobbyNotice) -> Post:
    presenter = PRESENTERS[notice.game]
    counts = presenter.game.player_counts(notice.options)
    seats = str(counts[0]) if len(counts) == 1 else f"{counts[0]}–{counts[-1]}"
    lines = [
        line(Bold(str(say("{game}, for {seats} players", game=say(presenter.title), seats=seats)))),
        *presenter.describe_options(say, notice.options),
    ]
    is_said_above = any(remark.what == "no hints" for remark in notice.remarks)
    if not notice.hints and not is_said_above:
        lines.append(say("This table plays without hints."))
    lines.append(say("Seated: {players}.", players=roster(say, notice.players)))
    lines.append(say("Friends can /join, and /robot adds a robot. /begin when everyone is here."))
    rows = _rows(say, notice, can_begin=len(notice.players) in counts)
    return Post(lines, keyboard(rows, notice.table, notice.asks[0].id))


def _rows(say: Translator, notice: LobbyNotice, can_begin: bool) -> Rows:
    leaving = [Choice(say("Leave"), RunCommand("leave"))]
    if any(not player.is_person for player in notice.players):
        leaving.append(Choice(say("Remove a robot"), RunCommand("robot", "remove")))
    return [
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
        [Choice(say(it.title), RunCommand("new", game)) for game, it in PRESENTERS.items() if game != notice.game],
        *PRESENTERS[notice.game].option_buttons(say, notice.options),
        *_set_buttons(say, notice),
        leaving,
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
