"""What a table is called where its chat has no name."""

from bot.documents.table import Table
from bot.games import PRESENTERS
from bot.languages import LANGUAGES, translator


def after_player(language: str | None, game: str, player: str) -> str:
    """A title such as "Power Grid with Ann"."""
    say = translator(language)
    return str(say("{game} with {player}", game=say(PRESENTERS[game].title), player=player))


def anonymous(table: Table, language: str | None) -> str:
    """A title for a guest chat, which gives away neither another chat's name nor a person's."""
    return f"{translator(language)(PRESENTERS[table.game].title)} {table.id[:4].upper()}"


def rename_player(table: Table, old_name: str, new_name: str) -> None:
    """A title that names this player stays in its language, which the chat may have changed since."""
    for language in LANGUAGES:
        if table.title == after_player(language, table.game, old_name):
            table.title = after_player(language, table.game, new_name)


def may_name_a_player(table: Table) -> bool:
    """Whether a table is called after anyone, who may have had another name then."""
    for language in LANGUAGES:
        before, _, after = after_player(language, table.game, "\n").partition("\n")
        if table.title.startswith(before) and table.title.endswith(after):
            return True
    return False
