"""Power Grid's special rules in words: a few for the lobby, and a paragraph for `/rules`."""

from typing import NamedTuple

from bot.text import N_
from engine.powergrid.ruleset import SpecialRule
from engine.powergrid.special_rules import (
    blackout,
    burnt_coal_store,
    city_rebate,
    city_slots,
    coal_store,
    decline_scraps,
    discount_token,
    duty_to_power,
    eco_on_offer,
    eco_stays,
    endless_oil,
    extra_scrapping,
    flat_connection,
    foreign_cities,
    islands,
    late_plants,
    marked_starts,
    one_token_a_turn,
    order_after_auction,
    planned_market,
    price_limit,
    regional_plants,
    small_market,
    small_plants_stay,
    sorted_deck,
    step1_ban,
    step2_by_card,
    step2_when_full,
    step3_surcharge,
    trust,
    two_markets,
    two_networks,
    two_unsold_leave,
    uranium_ban,
    uranium_mines,
    uranium_phase_out,
    wasteful_plants,
)


class Words(NamedTuple):
    title: str
    topic: str
    """The topic of the rulebook that tells it too."""
    text: str
    """The sentence's placeholders are the rule's own figures: see `this_map.py`."""


WORDS: dict[type[SpecialRule], Words] = {
    blackout.Blackout: Words(
        N_("blackouts"),
        "power",
        N_(
            "If more than {most_houses} houses are built in a round, everyone earns {loss_a_city} less for each "
            "city that they own."
        ),
    ),
    burnt_coal_store.BurntCoalStore: Words(
        N_("a store of burnt coal"),
        "fuel",
        N_(
            "Burnt coal goes to a store. Once the market has no coal, the store sells it at {price}. The refill "
            "draws on the store first."
        ),
    ),
    city_rebate.CityRebate: Words(
        N_("a city with cheaper fuel"),
        "fuel",
        N_("{fuel} costs 1 less a token for whoever owns {city}, but never less than 1."),
    ),
    city_slots.CitySlots: Words(
        N_("cities with slots of their own"),
        "building",
        N_("Some cities have slots of their own. {groups}"),
    ),
    coal_store.CoalStore: Words(
        N_("a coal store"), "fuel", N_("Once the market has no coal, the rest of the supply is on sale at {price}.")
    ),
    decline_scraps.DeclineScraps: Words(
        N_("a pass removes a plant"),
        "auction",
        N_("The first player of a round to open no auction makes the lowest plant leave at once."),
    ),
    discount_token.DiscountToken: Words(
        N_("the discount token"),
        "auction",
        N_(
            "Each round the lowest plant can be opened at 1. If it is not bought, it leaves after the auction. If"
            " a lower plant is drawn, that one leaves, and the discount ends."
        ),
    ),
    duty_to_power.DutyToPower: Words(
        N_("a duty to power"), "power", N_("You must power as many cities as your plants and fuel allow.")
    ),
    eco_on_offer.EcoOnOffer: Words(
        N_("eco plants come on offer early"),
        "plants",
        N_("The lowest plant of the future row is on offer too, if it burns nothing."),
    ),
    eco_stays.EcoStays: Words(
        N_("eco plants stay in the market"),
        "plants",
        N_("After a round, an eco plant never goes under the deck. The highest other plant does."),
    ),
    endless_oil.EndlessOil: Words(
        N_("oil that gets ever cheaper"),
        "fuel",
        N_(
            "Oil is always refilled in full. For each token that the supply lacks, the dearest on the market "
            "becomes the cheapest."
        ),
    ),
    extra_scrapping.ExtraScrapping: Words(
        N_("a faster plant market"),
        "plants",
        N_(
            "Before Step 3, the lowest plant also leaves after each round. In Recharged it stays if the "
            "discounted plant has left unsold."
        ),
    ),
    flat_connection.FlatConnection: Words(
        N_("a flat price for any route"),
        "building",
        N_("No route costs more than {cost}, and that price reaches any city, connected or not."),
    ),
    foreign_cities.ForeignCities: Words(
        N_("spaces abroad"),
        "building",
        N_("A space abroad takes one house, and costs only its route. It counts as a city, but cannot be your first."),
    ),
    islands.Islands: Words(
        N_("two islands"),
        "building",
        N_("You may have a network on each island. Your first city on the other island costs {crossing} and its slot."),
    ),
    late_plants.LatePlants: Words(
        N_("plants that come with Step 2"),
        "steps",
        N_("Plants {plants} are held out, and go on top of the deck as Step 2 begins."),
    ),
    marked_starts.MarkedStarts: Words(
        N_("marked starts"),
        "building",
        N_(
            "Before the first auction, each player marks the city that they must start in. In Step 1 nobody else "
            "may build there."
        ),
    ),
    one_token_a_turn.OneTokenATurn: Words(
        N_("fuel a token at a time"),
        "fuel",
        N_(
            "Fuel is bought one token a turn, round and round. Whoever buys nothing is done. Name a whole "
            "purchase, and I take your turns."
        ),
    ),
    order_after_auction.OrderAfterAuction: Words(
        N_("turn order set after the auction"),
        "order",
        N_("The turn order is set after each auction, and not before it."),
    ),
    planned_market.PlannedMarket: Words(
        N_("no future row"),
        "plants",
        N_(
            "Every plant is on offer. Before Step 3 a sold plant is not replaced: after building, {least_drawn} "
            "or more are drawn, and the lowest leave until {size} are left. In Step 3 the market holds "
            "{step3_size}."
        ),
    ),
    price_limit.PriceLimit: Words(
        N_("price limits on fuel"),
        "fuel",
        N_("Only fuel up to {step1} is on sale in Step 1, and up to {step2} in Step 2."),
    ),
    regional_plants.RegionalPlants: Words(
        N_("regional plants"),
        "plants",
        N_("Each region in play has its own versions of two plants. Here those are {plants}."),
    ),
    small_market.SmallMarket: Words(
        N_("a small plant market"),
        "plants",
        N_("The {on_offer} lowest plants are on offer, and the rest wait in the future row."),
    ),
    small_plants_stay.SmallPlantsStay: Words(
        N_("small plants stay"), "plants", N_("No plant leaves the market because of somebody's count of cities.")
    ),
    sorted_deck.SortedDeck: Words(
        N_("plants in rising order"),
        "plants",
        N_(
            "Plants up to {sorted_up_to} come in rising order. The Step 3 card is among those up to "
            "{with_step3_up_to}. These are not in the game: {out}."
        ),
    ),
    step1_ban.Step1Ban: Words(
        N_("no garbage or uranium plants in Step 1"),
        "plants",
        N_(
            "In Step 1, a garbage or uranium plant that comes on offer goes under the deck. Plants {leaving} "
            "leave the game instead."
        ),
    ),
    step2_by_card.Step2ByCard: Words(
        N_("Step 2 comes from the deck"),
        "steps",
        N_(
            "The first draw of the Step 3 card starts Step 2, and the two lowest plants leave. The card goes back"
            " under the shuffled deck. In Step 2, the two highest plants go under the deck each round."
        ),
    ),
    step2_when_full.Step2WhenFull: Words(
        N_("Step 2 once the map is full"), "steps", N_("Step 2 also starts once every city in play has a house.")
    ),
    step3_surcharge.Step3Surcharge: Words(
        N_("dearer fuel in Step 3"), "fuel", N_("In Step 3 every token of fuel costs {amount} more.")
    ),
    trust.Trust: Words(
        N_("the Trust"),
        "order",
        N_(
            "The Trust is always second in order, pays nothing and cannot win. You place its first six houses. "
            "Each round it takes the highest plant on offer and a run's fuel. When you build in an empty city it "
            "takes the next slot, while its houses last."
        ),
    ),
    two_markets.TwoMarkets: Words(
        N_("two fuel markets"),
        "fuel",
        N_(
            "There are two fuel markets, and each round you buy from one. I choose the cheaper unless you name "
            "it: /buy 3 coal from north. After a round, the North first gains {second_refill}; the usual refill "
            "is the South's."
        ),
    ),
    two_networks.TwoNetworks: Words(
        N_("start cities and two networks"),
        "building",
        N_(
            "Your first city must be one of {start_cities}. Once, you may start a second network in another of "
            "them, and pay no route: /build jump to {example}. In round 1 you build at most two cities, both "
            "among those."
        ),
    ),
    two_unsold_leave.TwoUnsoldLeave: Words(
        N_("two plants leave when none is sold"),
        "auction",
        N_("After an auction without a sale, the two lowest plants leave."),
    ),
    uranium_ban.UraniumBan: Words(
        N_("a ban on uranium plants"),
        "auction",
        N_("To bid for a uranium plant, you need a city outside these regions: {regions}."),
    ),
    uranium_mines.UraniumMines: Words(
        N_("uranium mines"),
        "plants",
        N_(
            "Uranium plants are mines: they power nothing, and count for turn order but not towards your limit. "
            "After each round, last player first, each unit mined earns the price of the dearest empty space on "
            "the export market, and each mine covers a space."
        ),
    ),
    uranium_phase_out.UraniumPhaseOut: Words(
        N_("a uranium phase-out"), "fuel", N_("Once plant {plant} is taken, no more uranium is refilled.")
    ),
    wasteful_plants.WastefulPlants: Words(
        N_("wasteful garbage plants"),
        "plants",
        N_(
            "A garbage plant burns one token more than is printed on it, as I show it. It stores twice the "
            "printed amount."
        ),
    ),
}
