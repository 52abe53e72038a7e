"""What a request is told when it fails through no fault of its own."""

import logging

from bot.chat import Reply, ReplyKind, Request
from bot.documents.stored import Damaged, NewerFormat
from bot.languages import language_named, translator
from bot.store import StoreError

log = logging.getLogger(__name__)


def apology_for(request: Request, fault: Exception) -> Reply:
    """Log a fault, and word it. An apology cannot rely on a stored language, which may be out of reach."""
    say = translator(language_named(request.user.language if request.user else None))
    match fault:
        case StoreError():
            log.error("The store does not answer: %s", fault)
            apology = say("Sorry, I can't reach my storage. In a moment, check with /status whether that went through.")
        case NewerFormat():
            log.error("Something in %s cannot be opened: %s", request.channel, fault)
            apology = say(
                "This was saved by a newer version of me, so I leave it untouched. Please tell whoever runs me."
            )
        case Damaged():
            log.error("Something in %s cannot be opened: %s", request.channel, fault)
            apology = say("Sorry, this table's saved game is damaged. It is kept for repair, and /new opens another.")
        case _:
            log.error("A request failed in %s: %s", request.channel, request.command or "a button", exc_info=fault)
            apology = say("Sorry, something went wrong on my side. Nothing has changed, and the fault is logged.")
    return Reply([apology], kind=ReplyKind.REFUSAL)
