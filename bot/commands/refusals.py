"""The refusals of `bot.tables` and `bot.seasons`, in words."""

from bot.commands.context import CommandError, Context
from bot.durations import duration
from bot.seasons import refusals as of_seasons
from bot.tables import refusals
from bot.tables.refusals import TableRefusal
from bot.text import N_, Line, Quoted, joined

_SENTENCES: dict[type[TableRefusal], str] = {
    refusals.NotBegun: N_("The game has not begun yet. /begin starts it."),
    refusals.AlreadyBegun: N_("The game has already begun. /status shows it."),
    refusals.Paused: N_("The game is paused. /table resume goes on with it."),
    refusals.NotPaused: N_("This table is not paused."),
    refusals.NotRunning: N_("Only a running game can be paused."),
    refusals.Archived: N_("This table is archived. /table resume brings it back, and /new opens another."),
    refusals.AlreadyOver: N_("This game is over. /new opens another table."),
    refusals.ChatHasATable: N_("A table is open here. End it first, with /table end"),
    refusals.UnknownCode: N_("That code does not work: it is mistyped, expired or withdrawn. Ask for a new one."),
    refusals.NoGuestChat: N_("That works only in a group or channel that has joined this table with a code."),
    refusals.SamePlatform: N_("Send that code from your account on the other platform."),
    refusals.AlreadyLinked: N_("One of these accounts is linked already. /settings unlink undoes that."),
    refusals.NotLinked: N_("This account is linked to no other."),
    refusals.BothAccountsPlay: N_("Both accounts play at one table, or in one season. Link them when that is over."),
    refusals.NotTheOpener: N_("Only whoever opened the table can list it."),
    refusals.NoLongerListed: N_("That table is no longer open. /games open shows those that are."),
    refusals.LeftToTheOrganiser: N_("Only the season's organiser can do that."),
    of_seasons.SeasonIsRunning: N_("This chat has a season already. /league shows it."),
    of_seasons.SeasonHasBegun: N_("The season has already begun."),
    of_seasons.SeasonIsOver: N_("This season is over."),
    of_seasons.TooFewEntrants: N_("A season needs at least two players."),
    of_seasons.NotEntered: N_("There is no such player in this season."),
    of_seasons.Barred: N_("Only the organiser can let you into this season."),
    of_seasons.NoRoundLeft: N_("The last round has been drawn, so nobody can join any more."),
    of_seasons.GameIsNotRunning: N_("That game is not running."),
    of_seasons.NoResultAsPlayed: N_("That game was not played to its end."),
    refusals.OutOfTheSeason: N_("You are out of the season."),
    refusals.CardNotSeen: N_("Look at your card before you accept it: /plan shows it."),
    refusals.HintsAreOff: N_("This table plays without hints. /table hints on proposes them."),
    refusals.AlreadySeated: N_("You already have a seat at this table."),
    refusals.RobotHasYourSeat: N_("A robot is playing your seat. /join takes it back."),
    refusals.AlreadyARobot: N_("A robot already plays that seat."),
    refusals.NoRobotSeated: N_("No robot is seated."),
    refusals.NoGameToRepeat: N_("A rematch follows the game that has just been played to its end here."),
    refusals.NoReviewYet: N_("A game has a review only once it is played to its end."),
    refusals.NothingToUndo: N_("There is no move to take back."),
    refusals.SecretRevealed: N_("Your last move can't be taken back: something hidden has been turned up since."),
    refusals.NothingToRewind: N_("There is nothing to rewind."),
    refusals.NoSay: N_("Only its players or a chat admin can do that to this table."),
    refusals.OtherProposalPending: N_("The players are deciding on something else. Ask again afterwards."),
    refusals.NoLongerProposed: N_("That is no longer proposed."),
    refusals.VotedTooEarly: N_("Something else has been proposed since you wrote that, so nothing has changed."),
    refusals.AlreadyAgreed: N_("You have already asked for that. The others, or a chat admin, must agree."),
    refusals.NobodyToNudge: N_("The table is waiting for nobody else."),
    refusals.CashIsHidden: N_("A record would show everyone's cash, so this game can be exported only after its end."),
}


def error_for(context: Context, refusal: TableRefusal) -> CommandError:
    buttons = context.new_game_button() if isinstance(refusal, refusals.AlreadyOver) else ()
    return CommandError(_reason(context, refusal), buttons=buttons)


def _reason(context: Context, refusal: TableRefusal) -> Line:
    say = context.say
    match refusal:
        case refusals.TooManyTables(limit):
            return say("This server has {limit} live tables, which is the limit. End one first.", limit=limit)
        case refusals.TooManyGuests(limit):
            return say("This table has {limit} guest chats, which is the limit. Use the code in private.", limit=limit)
        case refusals.TooManyWatchers(limit):
            return say("{limit} people are told of this chat's tables already, which is the limit.", limit=limit)
        case of_seasons.SeasonIsFull(limit):
            return say("The season has {limit} players, which is the limit.", limit=limit)
        case of_seasons.TooManyFollowers(limit):
            return say(
                "{limit} other chats follow the season, which is the limit. Use the code in private.", limit=limit
            )
        case refusals.OnHoliday(player):
            return say("{player} is on holiday, and must be back to agree to that.", player=Quoted(player))
        case refusals.NoSeat(may_join=True):
            return say("You have no seat at this table. /join takes one.")
        case refusals.NoSeat():
            return say("You are not playing at this table. /status shows the game.")
        case refusals.TableFull(taken):
            return say("The table is full: all {n} seats are taken.", n=taken)
        case refusals.TooFewPlayers(fewest):
            return say("The game needs at least {n} players. Wait for a friend to /join, or add a /robot.", n=fewest)
        case refusals.OptionsDoNotFit(counts, seated):
            message = N_("These options are for {counts} players, but {n} are seated. Change the seats or the options.")
            return say(message, counts=say.one_of(counts), n=seated)
        case refusals.NotYourTurn():
            return joined([say("It is not your turn."), context.waiting_for(), say("/plan leaves orders ahead.")])
        case refusals.TypedTooEarly():
            reason = say("The game has moved on since you wrote that, so nothing has changed.")
            return joined([reason, context.waiting_for()])
        case refusals.NoHintUnlessAsked():
            return joined([say("Hints are for when you are asked."), context.waiting_for()])
        case refusals.NoteTooLong(length, limit):
            return say("That is too long: {n} characters, and I read at most {limit}.", n=length, limit=limit)
        case refusals.TimeOutOfRange(longest):
            return say("Give a time of up to {time}, such as 12h or 2d; or off.", time=duration(say, longest))
        case refusals.NotYourMove(mover):
            reason = say("Only the latest move can be taken back, and that was {player}'s.", player=Quoted(mover))
            return joined([reason, say("/table rewind goes further back, if the others agree.")])
        case refusals.NoNudgeNow(seconds):
            message = N_("Not now: a player is nudged once in {time}, and never while away or in their quiet hours.")
            return say(message, time=duration(say, seconds))
    return say(_SENTENCES[type(refusal)])
