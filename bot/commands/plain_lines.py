"""Lines without a slash: in reply to the bot, or in its private chat, `30`, `bid 30` and `pass` are moves."""

from bot.tables import turns
from bot.tables.play import Play
from engine.notation.words import LONGEST_TEXT, read_number, split_words
from engine.position import as_if_turn
from engine.refusals import Refusal, UnknownVerb, Unreadable, WrongDecision
from engine.types import Seat


def as_move(play: Play, seat: Seat, line: str) -> str | None:
    """The line with a verb in front if it has none, or `None` if it seems to be talk."""
    words = split_words(line[:LONGEST_TEXT])
    if play.turn is None or not words or words[0] == "no":  # which would be read as "nothing for me"
        return None
    try:
        play.game.read_move(play.state, play.turn, line)
    except UnknownVerb as unknown:
        may_answer = as_if_turn(play.state, seat) is not None
        if unknown.word and (may_answer or read_number(words[0]) is not None):
            return f"{play.state.decision} {line}"  # each decision is named after its verb
        return None
    except Refusal:
        pass
    return line


def fits_decision(play: Play, seat: Seat, verb: str, text: str) -> bool:
    """Whether a move is of the kind that a seat is asked for. Without a verb, that takes its being readable."""
    move = f"{verb} {text}" if verb else as_move(play, seat, text)
    if move is None:
        return False
    try:
        turns.read_answer(play, seat, move)
    except (UnknownVerb, WrongDecision):
        return False
    except Unreadable:
        return bool(verb) or move == text
    except Refusal:
        pass
    return True
