"""The game's terms, shared by pictures, their twins and the chat."""

from gettext import NullTranslations

from engine.powergrid.board import Board, board
from engine.powergrid.state import Decision, Phase, View
from render.plants.terms import phase_name, plant_task
from render.terms import language_of


def heading(t: NullTranslations, view: View) -> str:
    text = t.gettext("Round {round} · Step {step} · {phase}")
    return text.format(round=view.round, step=view.step, phase=phase_name(t, view.phase))


def task(t: NullTranslations, view: View) -> str:
    """What the player to act must do, in a few words."""
    own = t.gettext("Build in cities") if view.decision is Decision.BUILD else t.gettext("Power cities")
    return plant_task(t, view) or own


def deck(t: NullTranslations, view: View) -> str:
    left, above = view.cards_left, view.cards_above_step3
    cards = t.ngettext("{n} card in the deck", "{n} cards in the deck", left).format(n=left)
    if above is None:
        return cards if view.step == 3 else t.gettext("{cards} · Step 3 starts next phase").format(cards=cards)
    if above == 0:
        return t.gettext("{cards} · Step 3 card is next").format(cards=cards)
    return t.gettext("{cards} · Step 3 card after {n}").format(cards=cards, n=above)


def step2_cities(view: View) -> int | None:
    """The city count that starts Step 2, while that can still happen."""
    can_happen = view.step == 1 and not view.setup.first_game and view.phase is not Phase.OVER
    return view.setup.limits.step2_cities if can_happen else None


def countdown(t: NullTranslations, view: View) -> tuple[str, str]:
    """How near the next milestone is: a headline, and the rest of its sentence."""
    if view.phase is Phase.OVER:
        return t.gettext("Game over"), t.gettext("after round {round}").format(round=view.round)
    if view.most_cities >= view.setup.end_cities:
        return t.gettext("The game ends"), t.gettext("after this phase")
    step2 = step2_cities(view)
    if step2 and view.most_cities >= step2:
        return t.gettext("Step 2 starts"), t.gettext("after this phase")
    left = (step2 or view.setup.end_cities) - view.most_cities
    more = t.ngettext("{n} more city", "{n} more cities", left).format(n=left)
    return more, t.gettext("until Step 2") if step2 else t.gettext("until the game ends")


def local_board(t: NullTranslations, map_id: str) -> Board:
    return board(map_id, language_of(t))
