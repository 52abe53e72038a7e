"""Power Grid's terms, shared by pictures, their alt texts and the chat."""

from gettext import NullTranslations

from engine.notation.vocabulary import local_name
from engine.powergrid.board import Board, board
from engine.powergrid.edition import CLASSIC, Edition
from engine.powergrid.queries.milestones import milestones
from engine.powergrid.ruleset import Rules
from engine.powergrid.state import TRUST, Company, Decision, Phase, View
from engine.types import Seat
from render import theme
from render.canvas import Badge
from render.plants.terms import phase_name, plant_task
from render.punctuation import noted
from render.scene import Scene
from render.terms import language_of
from render.turn import has_ended


def heading(t: NullTranslations, view: View, is_over: bool = False) -> str:
    text = t.gettext("Round {round} · Step {step} · {phase}")
    return text.format(round=view.round, step=view.step, phase=phase_name(t, Phase.OVER if is_over else view.phase))


def task(t: NullTranslations, view: View) -> str:
    """What the player to act must do, in a few words."""
    if view.decision is Decision.PLACE:
        return t.gettext("Choose a city")
    if about_plants := plant_task(t, view):
        return about_plants
    return t.gettext("Build in cities") if view.decision is Decision.BUILD else t.gettext("Power cities")


def deck(scene: Scene[View], with_back: bool = True) -> str:
    view, t = scene.view, scene.t
    left, above = view.cards_left, view.cards_above_step3
    cards = t.ngettext("{n} card in the deck", "{n} cards in the deck", left).format(n=left)
    if has_ended(scene):
        return cards
    is_step3_next = above == 0 and len(view.rules.deck.step3_places) == 1
    if with_back and view.is_next_low is not None and not is_step3_next:
        back = t.gettext("{cards} · next is 3–15") if view.is_next_low else t.gettext("{cards} · next is above 15")
        cards = back.format(cards=cards)
    if view.step_in_market == 2:
        return cards
    if above is None:
        return cards if view.step == 3 else t.gettext("{cards} · Step 3 starts next phase").format(cards=cards)
    if len(view.rules.deck.step3_places) > 1:
        return t.gettext("{cards} · Step 3 card after {n} or more").format(cards=cards, n=above)
    if is_step3_next:
        return t.gettext("{cards} · Step 3 card is next").format(cards=cards)
    return t.gettext("{cards} · Step 3 card after {n}").format(cards=cards, n=above)


def countdown(t: NullTranslations, view: View, is_over: bool = False) -> tuple[str, str]:
    """How near the next milestone is: a headline, and the rest of its sentence."""
    if is_over or view.phase is Phase.OVER:
        return t.gettext("Game over"), t.gettext("after round {round}").format(round=view.round)
    progress = milestones(view)
    if progress.is_end_reached:
        return t.gettext("The game ends"), t.gettext("after this phase")
    if progress.is_step2_reached:
        return t.gettext("Step 2 starts"), t.gettext("after this phase")
    if view.markers.step2_card and view.step == 1:
        return t.gettext("Step 2 starts"), t.gettext("after this phase")
    if progress.step2 is not None:
        return _more_cities(t, progress.step2 - progress.most_cities), t.gettext("until Step 2")
    return _more_cities(t, progress.cities_to_end), t.gettext("until the game ends")


def _more_cities(t: NullTranslations, count: int) -> str:
    return t.ngettext("{n} more city", "{n} more cities", count).format(n=count)


def local_board(t: NullTranslations, rules: Rules) -> Board:
    """A game's map, with its places named in the reader's language."""
    return board(rules.board.id, language_of(t), rules.revision, rules.edition)


def edition_name(t: NullTranslations, edition: Edition) -> str:
    return local_name(language_of(t), edition.title())


def map_title(t: NullTranslations, map_id: str, edition: Edition) -> str:
    """A map's name, with its edition unless that is the classic one."""
    name = board(map_id, language_of(t)).name
    return name if edition == CLASSIC else noted(t, name, edition_name(t, edition))


def marked_starts(view: View) -> list[tuple[Seat, str]]:
    """Each seat that has yet to build, with the city that it has marked."""
    return [(seat, city) for seat, city in view.markers.marked if not view.companies[seat].cities]


def market_names(t: NullTranslations, rules: Rules) -> list[str]:
    return [market_name(t, rules, market) for market in range(len(rules.market_names))]


def market_name(t: NullTranslations, rules: Rules, market: int) -> str:
    return local_name(language_of(t), rules.market_names[market].title())


def order(view: View) -> tuple[Seat, ...]:
    """The turn order, with the Trust in its place."""
    return (view.order[0], TRUST, *view.order[1:]) if view.trust else view.order


def company_of(view: View, holder: Seat) -> Company:
    return view.trust if holder == TRUST and view.trust else view.companies[holder]


def holder_name(scene: Scene[View], holder: Seat) -> str:
    return scene.t.gettext("The Trust") if holder == TRUST else scene.names[holder]


def holder_badge(scene: Scene[View], holder: Seat) -> Badge:
    return Badge(*theme.TRUST, holder_name(scene, holder)) if holder == TRUST else scene.badge(holder)


def notable_kinds(t: NullTranslations) -> dict[str, str]:
    """The words for each kind of city in `Rules.notable_cities`."""
    return {
        "start": t.gettext("Start city"),
        "no uranium": t.gettext("Uranium ban"),
        "rebate": t.gettext("Cheaper fuel"),
    }
