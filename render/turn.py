"""How much of the turn in progress a scene shows. Pictures and alt texts ask here, and not the view."""

from engine.bidding import Bidding
from engine.position import Position
from engine.types import Seat
from render.scene import Scene


def has_ended(scene: Scene[Position]) -> bool:
    """Whether the game was played to its end, or its table was ended early."""
    return scene.is_over or scene.view.phase == "over"


def shown_phase(scene: Scene[Position]) -> str:
    return "over" if has_ended(scene) else scene.view.phase


def shown_turn(scene: Scene[Position]) -> Seat | None:
    return scene.view.turn if scene.shows_turn and not has_ended(scene) else None


def shown_bidding(scene: Scene[Position]) -> Bidding | None:
    return None if shown_turn(scene) is None else scene.view.bidding
