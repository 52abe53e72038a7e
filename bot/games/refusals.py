"""The refusals that every game has, in words."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from bot.games.panels import quote
from bot.games.presenter import Narrator
from bot.text import N_, Line, Translator, joined
from engine.plans.orders import NoOpening, OverBudget, PhaseOver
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
    """By verb. Those of orders start with `plan`."""
    unknown: Mapping[str, tuple[str, str]]
    """By kind of name: that there is no such thing, and what there is."""
    asked: Mapping[str, str]
    awaited: Mapping[str, str]
    """Both by decision."""

    def waiting(self, narrator: Narrator[Position], seats: Sequence[Seat]) -> Line:
        if narrator.view.decision is None:
            return narrator.say("The game is over.")
        return narrator.say(self.awaited[narrator.view.decision], player=narrator.say.all_of(map(narrator.name, seats)))

    def unreadable(self, say: Translator, refusal: Refusal) -> Line:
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
