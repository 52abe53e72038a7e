"""`/rules`: a game's rules, with the table's own figures. Each game's topics are in its `rulebook.py`."""

from bot.actions import RunCommand
from bot.chat import Reply
from bot.commands.context import Command, Context
from bot.documents.table import Table
from bot.games import DEFAULT, PRESENTERS, named_game
from bot.games.presenter import AnyPresenter, Choice, Panel
from bot.games.rulebook import USUAL_PLAYERS
from bot.outbox.buttons import keyboard
from bot.text import N_, Translator


async def _rules(context: Context, text: str) -> Reply:
    say, table = context.say, context.table_or_none
    named, topic = named_game(text)
    presenter = named or (PRESENTERS[table.game] if table else DEFAULT)
    if table is None or table.game != presenter.game.id:
        panel = presenter.rules(say, None, topic)
    elif table.state:
        panel = presenter.rules(say, context.narrator().view, topic)
    else:
        panel = before_the_game(say, presenter, table, topic)
    other_games = [
        Choice(say(other.title), RunCommand("rules", game))
        for game, other in PRESENTERS.items()
        if other is not presenter
    ]
    return Reply(panel.lines, keyboard([*panel.rows, other_games]), is_lasting=True)


def before_the_game(say: Translator, presenter: AnyPresenter, table: Table, topic: str) -> Panel:
    """The rules under a lobby's options, for as many players as are seated, or else for about the usual number."""
    game = presenter.game
    counts = game.player_counts(table.options)
    players = len(table.players)
    if players not in counts:
        players = min(counts, key=lambda count: abs(count - USUAL_PLAYERS))
    panel = presenter.rules(say, game.view(game.start(players, table.options, 0), None), topic)
    return Panel([*panel.lines, say("These figures are for {n} players.", n=players)], panel.rows)


COMMAND = Command(
    "rules", N_("The rules, with this table's figures"), _rules, ("topic", N_("Such as: auction, fuel, steps"))
)
