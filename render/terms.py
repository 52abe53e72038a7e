"""Terms that every game uses, shared by pictures, their alt texts and the chat."""

from gettext import NullTranslations

from engine.position import Position
from engine.types import Seat
from render.punctuation import noted
from render.scene import Scene
from render.turn import shown_turn


def auction_status(scene: Scene[Position], seat: Seat) -> str | None:
    """Where a seat stands in this phase, if that is worth saying."""
    view, t = scene.view, scene.t
    if shown_turn(scene) is None:
        return None
    if bidding := view.bidding:
        if seat == bidding.leader:
            return t.gettext("leads at {bid}").format(bid=bidding.bid)
        if seat in view.waiting:
            return t.gettext("bidding") if seat in bidding.rivals else t.gettext("dropped out")
    is_done = seat not in view.waiting and seat != view.turn
    return t.gettext("done") if is_done else None


def seat_title(scene: Scene[Position], seat: Seat) -> str:
    note = auction_status(scene, seat)
    return noted(scene.t, scene.names[seat], note) if note else scene.names[seat]


def cash_of(t: NullTranslations, view: Position, seat: Seat) -> str:
    cash = view.cash[seat]
    return t.gettext("cash hidden") if cash is None else t.gettext("{n} Elektro").format(n=cash)


def to_act(scene: Scene[Position], task: str) -> list[str]:
    turn = shown_turn(scene)
    if turn is None:
        return []
    return [scene.t.gettext("{player} to act: {task}.").format(player=scene.names[turn], task=task)]


def language_of(t: NullTranslations) -> str:
    return t.info().get("language", "en")
