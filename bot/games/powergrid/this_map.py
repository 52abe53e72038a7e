"""What sets an edition and a map apart, and how sure their figures are. The lobby and `/rules` tell this."""

from bot.games.powergrid.special_rules import WORDS
from bot.text import N_, Field, Line, Translator, joined
from engine.powergrid.board import Board
from engine.powergrid.components import FUEL_KEYS, NEWEST_REVISION
from engine.powergrid.composing import special_rules
from engine.powergrid.edition import Edition, read_figures
from engine.powergrid.options import DEFAULT_MAP
from engine.powergrid.ruleset import Rules, SpecialRule
from engine.powergrid.special_rules.blackout import Blackout
from engine.powergrid.special_rules.city_rebate import CityRebate
from engine.powergrid.special_rules.city_slots import CitySlots, Group
from engine.powergrid.special_rules.late_plants import LatePlants
from engine.powergrid.special_rules.planned_market import PlannedMarket
from engine.powergrid.special_rules.price_limit import PriceLimit
from engine.powergrid.special_rules.regional_plants import RegionalPlants
from engine.powergrid.special_rules.small_plants_stay import SmallPlantsStay
from engine.powergrid.special_rules.sorted_deck import SortedDeck
from engine.powergrid.special_rules.step1_ban import Step1Ban
from engine.powergrid.special_rules.two_markets import TwoMarkets
from engine.powergrid.special_rules.two_networks import TwoNetworks
from engine.powergrid.special_rules.uranium_ban import UraniumBan
from engine.powergrid.state import Position
from render.plants.terms import fuel_name, stock_text
from render.powergrid.terms import local_board

_GRADES = {
    "A": N_("A second source confirms this map's figures."),
    "B": N_("A second source confirms only some of this map's figures."),
    "C": N_("This map's figures have only one source."),
}
_DOUBTS = {
    "a connection": N_("Two sources differ on the cost of one connection."),
    "start market": N_("The fuel prices at the start are probably not the printed ones."),
    "slot prices": N_("The printed board may have other prices for some cities."),
    "oil refill for three": N_("The refill of oil for three players may be wrong."),
    "the reprint": N_("What Recharged changes on this map has only one source."),
}
CORRECTIONS = N_(
    "No printed board was seen. If you own this one and it differs, send a photo to whoever runs me: "
    "the manual's page on maps says how to report it."
)


def differences(say: Translator, edition: Edition, map_id: str) -> list[Line]:
    """A line with the special rules, and with what else sets the map apart within its edition, if anything does."""
    own, usual = (read_figures(edition, it, NEWEST_REVISION) for it in (map_id, DEFAULT_MAP))
    rules = special_rules(edition, map_id, NEWEST_REVISION)
    titles = [say(WORDS[type(rule)].title) for rule in rules if not isinstance(rule, SmallPlantsStay)]
    if own.deck.market.low and not any(isinstance(rule, SortedDeck) for rule in rules):
        titles.insert(0, say("a drawn opening market"))
    has_own_refills = any(limits.refill != usual.players[players].refill for players, limits in own.players.items())
    if own.tracks != usual.tracks or has_own_refills:
        titles.append(say("its own fuel prices or refills"))
    if own.deck != usual.deck:
        titles.append(say("its own deck"))
    if own.trust:
        titles.append(say("the Trust, if you are two"))
    return [say("Different here: {rules}. /rules special says more.", rules=say.clauses(titles))] if titles else []


def is_doubtful(board: Board) -> bool:
    return board.grade == "C" or bool(board.doubts)


def doubts(say: Translator, board: Board) -> Line:
    """How sure a map's figures are. A doubt about a map that is otherwise confirmed stands alone."""
    is_one_exception = board.doubts == ("the reprint",) or (board.grade == "A" and bool(board.doubts))
    grade = [] if is_one_exception else [say(_GRADES[board.grade])]
    return joined([*grade, *(say(_DOUBTS[doubt]) for doubt in board.doubts)])


def about_the_deck(say: Translator, rules: Rules) -> list[Line]:
    figures = read_figures(rules.edition, rules.board.id, rules.revision).deck
    lines = []
    if rules.deck.shows_backs:
        lines.append(
            say("The opening market is drawn from plants 3 to 15, and the deck's top card shows if it is one.")
        )
    if figures.out:
        lines.append(say("These plants are not in the game: {plants}.", plants=say.all_of(figures.out)))
    if figures.below_step3:
        lines.append(say("The Step 3 card starts above the deck's last {n} plants.", n=figures.below_step3))
    return lines


def paragraph(say: Translator, position: Position, rule: SpecialRule) -> Line:
    """A special rule with this table's figures."""
    return say(WORDS[type(rule)].text, **rule.model_dump() | _figures_in_words(say, position, rule))


def _figures_in_words(say: Translator, position: Position, rule: SpecialRule) -> dict[str, Field]:
    """Those of a rule's figures that are not plain numbers."""
    rules = position.rules
    board, players = local_board(say.t, rules), rules.players
    match rule:
        case Blackout():
            return {"most_houses": rule.houses_a_player * players}
        case CityRebate():
            return {"city": board.city_names[rule.city], "fuel": fuel_name(say.t, rule.fuel)}
        case CitySlots():
            groups = [group for group in rule.groups if not set(group.cities).isdisjoint(rules.cities)]
            return {"groups": joined(_slots_of(say, rules, group) for group in groups)}
        case TwoMarkets():
            return {"second_refill": stock_text(say.t, FUEL_KEYS, rule.refill[players][position.step - 1])}
        case LatePlants():
            return {"plants": say.all_of(rule.plants)}
        case PlannedMarket():
            return {"least_drawn": rule.least_drawn[players], "size": rule.size[players]}
        case PriceLimit():
            return {"step1": rule.highest[1], "step2": rule.highest[2]}
        case RegionalPlants():
            return {"plants": say.all_of(sorted(card.number for card in rule.plants if card.region in rules.regions))}
        case SortedDeck():
            return {"out": say.all_of(sorted(rule.out[players]))}
        case Step1Ban():
            return {"leaving": say.all_of(sorted(rule.leaving))}
        case TwoNetworks():
            names = [board.city_names[city] for city in rules.cities if city in rule.start_cities]
            return {"start_cities": say.all_of(names), "example": names[-1]}
        case UraniumBan():
            return {
                "regions": say.all_of(name for region, name in board.region_names.items() if region in rule.regions)
            }
    return {}


def _slots_of(say: Translator, rules: Rules, group: Group) -> Line:
    """A group's slots in words, such as `Basel: 15 from Step 2, 20 from Step 3.`"""
    names = local_board(say.t, rules).city_names
    slots = []
    for slot, price in enumerate(group.prices):
        steps_closed = [count for count in group.open if count <= slot]
        slots.append(say("{price} from Step {step}", price=price, step=len(steps_closed) + 1))
    return say(
        "{cities}: {slots}.",
        cities=say.listed(names[it] for it in rules.cities if it in group.cities),
        slots=say.listed(slots),
    )
