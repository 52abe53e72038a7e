"""Power Grid's special rules: a file for each, named as an edition's or a map's file lists it."""

from engine.powergrid.ruleset import SpecialRule
from engine.powergrid.special_rules.blackout import Blackout
from engine.powergrid.special_rules.burnt_coal_store import BurntCoalStore
from engine.powergrid.special_rules.city_rebate import CityRebate
from engine.powergrid.special_rules.city_slots import CitySlots
from engine.powergrid.special_rules.coal_store import CoalStore
from engine.powergrid.special_rules.decline_scraps import DeclineScraps
from engine.powergrid.special_rules.discount_token import DiscountToken
from engine.powergrid.special_rules.duty_to_power import DutyToPower
from engine.powergrid.special_rules.eco_on_offer import EcoOnOffer
from engine.powergrid.special_rules.eco_stays import EcoStays
from engine.powergrid.special_rules.endless_oil import EndlessOil
from engine.powergrid.special_rules.extra_scrapping import ExtraScrapping
from engine.powergrid.special_rules.flat_connection import FlatConnection
from engine.powergrid.special_rules.foreign_cities import ForeignCities
from engine.powergrid.special_rules.islands import Islands
from engine.powergrid.special_rules.late_plants import LatePlants
from engine.powergrid.special_rules.one_token_a_turn import OneTokenATurn
from engine.powergrid.special_rules.order_after_auction import OrderAfterAuction
from engine.powergrid.special_rules.planned_market import PlannedMarket
from engine.powergrid.special_rules.price_limit import PriceLimit
from engine.powergrid.special_rules.regional_plants import RegionalPlants
from engine.powergrid.special_rules.small_market import SmallMarket
from engine.powergrid.special_rules.small_plants_stay import SmallPlantsStay
from engine.powergrid.special_rules.sorted_deck import SortedDeck
from engine.powergrid.special_rules.step1_ban import Step1Ban
from engine.powergrid.special_rules.step2_by_card import Step2ByCard
from engine.powergrid.special_rules.step2_when_full import Step2WhenFull
from engine.powergrid.special_rules.step3_surcharge import Step3Surcharge
from engine.powergrid.special_rules.two_markets import TwoMarkets
from engine.powergrid.special_rules.two_networks import TwoNetworks
from engine.powergrid.special_rules.two_unsold_leave import TwoUnsoldLeave
from engine.powergrid.special_rules.uranium_ban import UraniumBan
from engine.powergrid.special_rules.uranium_mines import UraniumMines
from engine.powergrid.special_rules.uranium_phase_out import UraniumPhaseOut
from engine.powergrid.special_rules.wasteful_plants import WastefulPlants

SPECIAL_RULES: dict[str, type[SpecialRule]] = {
    "blackout": Blackout,
    "burnt_coal_store": BurntCoalStore,
    "city_rebate": CityRebate,
    "city_slots": CitySlots,
    "coal_store": CoalStore,
    "decline_scraps": DeclineScraps,
    "discount_token": DiscountToken,
    "duty_to_power": DutyToPower,
    "eco_on_offer": EcoOnOffer,
    "eco_stays": EcoStays,
    "endless_oil": EndlessOil,
    "extra_scrapping": ExtraScrapping,
    "flat_connection": FlatConnection,
    "foreign_cities": ForeignCities,
    "islands": Islands,
    "late_plants": LatePlants,
    "one_token_a_turn": OneTokenATurn,
    "order_after_auction": OrderAfterAuction,
    "planned_market": PlannedMarket,
    "price_limit": PriceLimit,
    "regional_plants": RegionalPlants,
    "small_market": SmallMarket,
    "small_plants_stay": SmallPlantsStay,
    "sorted_deck": SortedDeck,
    "step1_ban": Step1Ban,
    "step2_by_card": Step2ByCard,
    "step2_when_full": Step2WhenFull,
    "step3_surcharge": Step3Surcharge,
    "two_markets": TwoMarkets,
    "two_networks": TwoNetworks,
    "two_unsold_leave": TwoUnsoldLeave,
    "uranium_ban": UraniumBan,
    "uranium_mines": UraniumMines,
    "uranium_phase_out": UraniumPhaseOut,
    "wasteful_plants": WastefulPlants,
}
