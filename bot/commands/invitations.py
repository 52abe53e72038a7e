"""The reply that gives out a table's or a season's code."""

from bot.chat import Reply
from bot.controls import Keyboard
from bot.durations import duration
from bot.text import N_, Copyable, Line, Translator, line


def how_to_use_code(say: Translator, seconds_valid: int) -> Line:
    message = N_(
        "Send this line in another group or channel, or to me in private, on Discord or Telegram. "
        "It works for {time}, for anyone who has it."
    )
    return say(message, time=duration(say, seconds_valid))


def code_reply(explanation: Line, command: str, withdraw_button: Keyboard) -> Reply:
    return Reply([explanation, line(Copyable(command))], withdraw_button, is_lasting=True)
