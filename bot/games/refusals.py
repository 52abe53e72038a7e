"""The refusals that every game has, in words."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from bot.games.panels import quote
from bot.games.presenter import Narrator
from bot.text import N_, Line, Translator, joined
from engine.plans.orders import NoOpening, NotInSight, OverBudget, PhaseOver
from engine.position import Position
from engine.refusals import (
    BidTooLow,
    CannotAfford,
    GameOver,
    Malformed,
    OutOfTurn,
    Refusal,
    TooLong,
    UnknownName,
    UnknownSeat,
    UnknownVerb,
    WrongDecision,
)
from engine.types import Seat


@dataclass(frozen=True, kw_only=True)
class Wording:
    """A game's sentences for the common refusals."""

    usage: Mapping[str, str]
    """How to use each verb. The keys for orders start with `plan`."""
    unknown: Mapping[str, tuple[str, str]]
    """Two sentences for each kind of name: that there is no such thing, and what there is."""
    asked: Mapping[str, str]
    """For each decision, what a player is told who makes a move of another kind."""
    awaited: Mapping[str, str]
    """For each decision, what the table is waiting for."""

    def waiting(self, narrator: Narrator[Position], seats: Sequence[Seat]) -> Line:
        say, decision = narrator.say, narrator.view.decision
        if decision is None:
            return say("The game is over.")
        return say(self.awaited[decision], player=say.all_of(map(narrator.name, seats)))

    def unreadable(self, say: Translator, refusal: Refusal) -> Line:
        """Why a text could not be read. A refusal of another kind is raised again."""
        match refusal:
            case TooLong(length, limit):
                return say("That is too long: {n} characters, and I read at most {limit}.", n=length, limit=limit)
            case UnknownVerb(word):
                verbs = say.one_of("/" + verb for verb in self.usage if not verb.startswith("plan"))
                return say("“{word}” is no move in this game. The moves are {verbs}", word=quote(word), verbs=verbs)
            case Malformed("button"):
                return say("I don't know that button. /status shows the right ones.")
            case Malformed(verb, word):
                problem = say("I can't read “{word}” there.", word=quote(word)) if word else say("I can't read that.")
                return joined([problem, say(self.usage.get(verb) or self.usage["buy"])])
            case UnknownName(kind, word, suggestion):
                unknown, remedy = self.unknown[kind]
                advice = say("Did you mean {name}?", name=say.typed(suggestion)) if suggestion else say(remedy)
                return joined([say(unknown, word=quote(word)), advice])
        raise refusal

    def common(self, narrator: Narrator[Position], seat: Seat, refusal: Refusal) -> Line:
        """The sentence for a refusal that is not the game's own."""
        say = narrator.say
        match refusal:
            case GameOver():
                return say("The game is over.")
            case UnknownSeat(name):
                return say("“{name}” has no seat at this table.", name=quote(name))
            case OutOfTurn(turn):
                return joined([say("It is not your turn."), self.waiting(narrator, [turn])])
            case WrongDecision(asked):
                return say(self.asked[asked])
            case BidTooLow(bid, minimum):
                return say("{bid} is too low: the lowest bid is {minimum}.", bid=bid, minimum=minimum)
            case CannotAfford(price, cash) if narrator.view.cash[seat] is not None:
                return say("That takes {price} Elektro, and you have {cash}.", price=price, cash=cash)
            case CannotAfford(price):
                return say("That takes {price} Elektro, which is more than you have. /me shows your cash.", price=price)
            case PhaseOver():
                return say("That part of this round is over for you, and plans end with the round.")
            case NotInSight(lot):
                return say("{lot} is not in the market now.", lot=narrator.view.label(lot))
            case NoOpening(lots):
                message = N_("You wanted to open {lots}, but none is on offer at a price you can pay.")
                return say(message, lots=say.one_of(map(narrator.view.label, lots)))
            case OverBudget(price, budget) if budget.most is not None and price > budget.most:
                return say("It would cost {price}, and you allowed {most}.", price=price, most=budget.most)
            case OverBudget(price, budget):
                message = N_("It would cost {price}, and leave less than the {keep} you wanted to keep.")
                return say(message, price=price, keep=budget.keep)
        return self.unreadable(say, refusal)


NO_SUCH_OPTION = N_("This game has no option “{word}”.")
PASS_USAGE = N_("Send /pass by itself.")
BID_ASKED = N_("Not now: you are asked to /bid or /pass")
BID_AWAITED = N_("Waiting for {player} to bid or pass.")
