"""Why a table does not do what was asked. A refusal carries its figures, and `bot.commands.refusals` words it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import dataclass_transform


@dataclass_transform(eq_default=False)
class TableRefusal(Exception):
    def __init_subclass__(cls) -> None:
        dataclass(cls, eq=False)


class NotBegun(TableRefusal):
    pass


class AlreadyBegun(TableRefusal):
    pass


class Paused(TableRefusal):
    pass


class NotPaused(TableRefusal):
    pass


class NotRunning(TableRefusal):
    pass


class Archived(TableRefusal):
    pass


class AlreadyOver(TableRefusal):
    pass


class ChatHasATable(TableRefusal):
    pass


class TooManyTables(TableRefusal):
    limit: int


class TooManyGuests(TableRefusal):
    limit: int


class UnknownCode(TableRefusal):
    pass


class NoGuestChat(TableRefusal):
    pass


class SamePlatform(TableRefusal):
    pass


class AlreadyLinked(TableRefusal):
    pass


class NotLinked(TableRefusal):
    pass


class BothAccountsPlay(TableRefusal):
    """The two accounts that are to be linked sit at one table, or play in one season."""


class NotTheOpener(TableRefusal):
    pass


class NoLongerListed(TableRefusal):
    pass


class TooManyWatchers(TableRefusal):
    limit: int


class LeftToTheOrganiser(TableRefusal):
    pass


class OutOfTheSeason(TableRefusal):
    pass


class OnHoliday(TableRefusal):
    player: str


class NoSeat(TableRefusal):
    may_join: bool


class AlreadySeated(TableRefusal):
    pass


class RobotHasYourSeat(TableRefusal):
    pass


class AlreadyARobot(TableRefusal):
    pass


class TableFull(TableRefusal):
    seats: int


class NoRobotSeated(TableRefusal):
    pass


class TooFewPlayers(TableRefusal):
    fewest: int


class OptionsDoNotFit(TableRefusal):
    counts: Sequence[int]
    seated: int


class NoReviewYet(TableRefusal):
    pass


class NoGameToRepeat(TableRefusal):
    pass


class NotYourTurn(TableRefusal):
    pass


class TypedTooEarly(TableRefusal):
    """A command was written before the question that it would now answer was asked."""


class VotedTooEarly(TableRefusal):
    """A vote was written before the proposal that it would now answer was made."""


class CardNotSeen(TableRefusal):
    """The round card that is to be accepted is not the one that was shown."""


class NoteTooLong(TableRefusal):
    length: int
    limit: int


class HintsAreOff(TableRefusal):
    pass


class NoHintUnlessAsked(TableRefusal):
    pass


class NothingToUndo(TableRefusal):
    pass


class NotYourMove(TableRefusal):
    mover: str


class SecretRevealed(TableRefusal):
    pass


class NothingToRewind(TableRefusal):
    pass


class NoSay(TableRefusal):
    """Only its players and the chat's admins decide about a table."""


class OtherProposalPending(TableRefusal):
    pass


class NoLongerProposed(TableRefusal):
    pass


class AlreadyAgreed(TableRefusal):
    pass


class TimeOutOfRange(TableRefusal):
    longest: int


class NobodyToNudge(TableRefusal):
    pass


class NoNudgeNow(TableRefusal):
    seconds_between: int


class CashIsHidden(TableRefusal):
    pass
