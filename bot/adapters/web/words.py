"""The page's own few words. Whatever is about the game comes worded in its screen."""

from functools import cache

from bot.text import N_, Translator

_WORDS = {
    "title": N_("Board"),
    "loading": N_("Loading…"),
    "needs_script": N_("This page needs JavaScript. The whole game can also be played in the chat."),
    "sending": N_("Sending…"),
    "offline": N_("No connection. Trying again…"),
    "your_turn": N_("Your turn"),
    "to_question": N_("Go to the question"),
    "my_round": N_("My round"),
    "log": N_("Log"),
    "nothing_yet": N_("Nothing has happened yet."),
    "in_words": N_("The picture in words"),
    "off_screen": N_("Off screen"),
    "zoom_in": N_("Zoom in"),
    "zoom_out": N_("Zoom out"),
    "whole_map": N_("The whole map"),
    "price_key": N_("Your price, route included"),
    "too_dear": N_("Too dear"),
    "less": N_("One less"),
    "more": N_("One more"),
    "remove": N_("Remove"),
    "secret": N_("Secret"),
    "scrubber": N_("The game so far"),
    "move_back": N_("One move back"),
    "move_on": N_("One move on"),
    "fold": N_("Show more or less of the question"),
}

REFUSALS = {
    "unknown": N_("This link is not valid. /board in the game's chat gives a new one."),
    "expired": N_("This link has expired. /board in the game's chat gives a new one."),
    "seat gone": N_("This link was ended, or its seat has changed hands. /board in the game's chat gives a new one."),
    "no seat": N_("You have no seat at this table. /board in its chat gives the onlookers' link."),
    "no onlookers": N_("This table's page is closed to onlookers."),
    "local": N_("Open the whole address that the terminal has printed."),
    "too fast": N_("Too many requests. Try again shortly."),
    "too many pages": N_("Too many pages are open. Close one, or try again shortly."),
    "unavailable": N_("No connection. Trying again…"),
    "fault": N_("Sorry, something went wrong on my side. The fault is logged."),
}


@cache
def words(say: Translator) -> dict[str, str]:
    return {name: str(say(message)) for name, message in _WORDS.items()}
