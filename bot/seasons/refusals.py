"""Why a season does not do what was asked. `bot.commands.refusals` words these with a table's."""

from bot.tables.refusals import TableRefusal


class SeasonIsRunning(TableRefusal):
    pass


class SeasonHasBegun(TableRefusal):
    pass


class SeasonIsOver(TableRefusal):
    pass


class SeasonIsFull(TableRefusal):
    limit: int


class TooManyFollowers(TableRefusal):
    limit: int


class TooFewEntrants(TableRefusal):
    pass


class NotEntered(TableRefusal):
    pass


class Barred(TableRefusal):
    pass


class NoRoundLeft(TableRefusal):
    pass


class GameIsNotRunning(TableRefusal):
    pass


class NoResultAsPlayed(TableRefusal):
    pass
