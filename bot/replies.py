"""Where a reply goes, and who sees it. Adapters describe their surface, and carry out what `route` decides."""

from dataclasses import dataclass
from enum import Enum, auto

from bot.chat import Reply, ReplyKind
from bot.text import length


class Origin(Enum):
    """How a request was made."""

    TYPED = auto()
    SHARED_BUTTON = auto()
    """A button on a message that others see too."""
    OWN_BUTTON = auto()
    """A button on a message that only the asker sees."""


@dataclass(frozen=True, kw_only=True)
class Surface:
    """What a platform can do with the reply to one request."""

    origin: Origin
    is_private: bool
    """Whether a new message would be seen by the asker alone."""
    needs_an_answer: bool = False
    """Whether a typed command would seem to have failed without one."""
    is_addressed_to_us: bool = True
    """False where a command may have been meant for another bot."""
    pop_up_length: int = 0
    """How much text a press can be answered with in a pop-up, which only the presser sees. 0 where there are none."""
    fits_one_message: bool = True
    has_forms: bool = False
    has_one_keyboard: bool = False
    """Whether new buttons put all earlier ones out of use, as in the terminal."""


class Destination(Enum):
    NOWHERE = auto()
    NEW_MESSAGE = auto()
    FIRST_LINE = auto()
    """Only the reply's first line is shown."""
    PRESSED_MESSAGE = auto()
    """The reply's text and buttons replace those of the message that was pressed."""
    PRESSED_BUTTONS = auto()
    """The reply's buttons replace those that were pressed, and the message keeps its text."""
    FORM = auto()
    """The reply's form opens."""
    REMOVE_BUTTONS = auto()
    """The message that was pressed loses its buttons."""


class PopUp(Enum):
    NONE = auto()
    BRIEF = auto()
    """The reply's text, which fades by itself."""
    ALERT = auto()
    """The reply's text, which stays until it is dismissed."""
    PRIVATE_LINK = auto()
    """No text: the press opens the private chat."""


@dataclass(frozen=True)
class Route:
    destination: Destination
    pop_up: PopUp = PopUp.NONE
    is_public: bool = False
    """Whether anyone but the asker can read the reply's text."""


def route(reply: Reply, surface: Surface) -> Route:
    """Decide what becomes of a reply. The text of a secret one is never public."""
    if surface.origin is not Origin.TYPED and surface.pop_up_length:
        return _route_with_pop_up(reply, surface)
    if reply.form and surface.has_forms:
        return Route(Destination.FORM)
    is_next_page = reply.kind in (ReplyKind.PANEL, ReplyKind.QUESTION, ReplyKind.RECEIPT, ReplyKind.STALE)
    if surface.origin is Origin.OWN_BUTTON and is_next_page and surface.fits_one_message:
        return Route(Destination.PRESSED_MESSAGE)
    if reply.kind is ReplyKind.RECEIPT and surface.has_one_keyboard:  # its buttons must not displace the prompt's
        return Route(Destination.FIRST_LINE)
    if not _is_worth_a_message(reply, surface) or not _may_be_a_message(reply, surface):
        return Route(Destination.NOWHERE)
    return Route(Destination.NEW_MESSAGE, is_public=not surface.is_private)


def _may_be_a_message(reply: Reply, surface: Surface) -> bool:
    return surface.is_private or not reply.secret


def _is_worth_a_message(reply: Reply, surface: Surface) -> bool:
    if reply.kind is ReplyKind.UNKNOWN:
        return surface.is_addressed_to_us
    if reply.kind is ReplyKind.RECEIPT:
        return surface.is_private and (bool(reply.buttons) or reply.secret or surface.needs_an_answer)
    return True


def _route_with_pop_up(reply: Reply, surface: Surface) -> Route:
    """The text goes into the pop-up. Only an answer that needs more room, or has a private chat, is a message."""
    needs_room = bool(reply.pictures or reply.buttons or reply.file) or length(reply.text) > surface.pop_up_length
    wants_a_message = reply.kind is ReplyKind.ANSWER and (needs_room or surface.is_private)
    if wants_a_message and _may_be_a_message(reply, surface) and not reply.private_link:
        return Route(Destination.NEW_MESSAGE, is_public=not surface.is_private)
    destination = _change_to_pressed_message(reply, surface)
    return Route(destination, PopUp.NONE if destination is Destination.PRESSED_MESSAGE else _pop_up_for(reply))


def _change_to_pressed_message(reply: Reply, surface: Surface) -> Destination:
    is_own_secret = surface.origin is Origin.OWN_BUTTON and reply.secret
    match reply.kind:
        case ReplyKind.PANEL | ReplyKind.QUESTION | ReplyKind.RECEIPT if is_own_secret:
            return Destination.PRESSED_MESSAGE
        case ReplyKind.PANEL | ReplyKind.QUESTION:
            return Destination.PRESSED_BUTTONS
        case ReplyKind.REFUSAL if reply.buttons:
            return Destination.PRESSED_BUTTONS
        case ReplyKind.STALE:
            return Destination.REMOVE_BUTTONS
    return Destination.NOWHERE


def _pop_up_for(reply: Reply) -> PopUp:
    if reply.private_link:
        return PopUp.PRIVATE_LINK
    return PopUp.BRIEF if reply.kind in (ReplyKind.PANEL, ReplyKind.RECEIPT, ReplyKind.NOTE) else PopUp.ALERT
