"""`/rules`: a game's rules, with the table's own figures. Each game's topics are in its `rulebook.py`."""

from bot.actions import RunCommand
from bot.chat import Reply
from bot.commands.context import Command, Context
from bot.games import DEFAULT, PRESENTERS, named_game
from bot.games.presenter import Choice
from bot.outbox.buttons import keyboard
from bot.text import N_


async def _rules(context: Context, text: str) -> Reply:
    say, table = context.say, context.table_or_none
    named, topic = named_game(text)
    presenter = named or (PRESENTERS[table.game] if table else DEFAULT)
    is_played_here = table and table.state and table.game == presenter.game.id
    panel = presenter.rules(say, context.narrator().view if is_played_here else None, topic)
    other_games = [
        Choice(say(other.title), RunCommand("rules", game))
        for game, other in PRESENTERS.items()
        if other is not presenter
    ]
    return Reply(panel.lines, keyboard([*panel.rows, other_games]), is_lasting=True)


COMMAND = Command(
    "rules", N_("The rules, with this table's figures"), _rules, ("topic", N_("Such as: auction, fuel, steps"))
)
