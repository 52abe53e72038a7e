"""Putting together a Power Grid game's `Rules`: the figures, the usual rule at each hook, and the special rules."""

from math import ceil

from engine.frozen import replace
from engine.powergrid import auction, fuel_market, plant_market, rounds
from engine.powergrid.board import board, cheapest_routes
from engine.powergrid.components import FUEL_KEYS
from engine.powergrid.deck import recipe_for
from engine.powergrid.edition import Edition, Figures, read_catalogue, read_figures
from engine.powergrid.queries.city_prices import nearest_routes
from engine.powergrid.queries.milestones import has_step2_count
from engine.powergrid.ruleset import ONE_MORE_SLOT_A_STEP, Rules, SpecialRule
from engine.powergrid.special_rules import SPECIAL_RULES
from engine.powergrid.special_rules.marked_starts import MarkedStarts
from engine.powergrid.special_rules.trust import Trust
from engine.powergrid.state import Setup


def special_rules(edition: Edition, map_id: str, revision: int) -> list[SpecialRule]:
    """The edition's special rules, and then the map's."""
    listed = read_figures(edition, map_id, revision).rules
    return [SPECIAL_RULES[name].model_validate(fields) for name, fields in listed.items() if fields is not False]


def compose_rules(setup: Setup) -> Rules:
    figures = read_figures(setup.edition, setup.map, setup.revision)
    special = special_rules(setup.edition, setup.map, setup.revision)
    if figures.trust and figures.trust.players == setup.players:
        special.append(Trust())
    if setup.marked_starts:
        special.append(MarkedStarts())
    rules = _usual_rules(setup, figures, tuple(special))
    for rule in special:
        rules = rule.amend(rules)
    return _with_counts_in_reach(rules, setup.first_game)


def _with_counts_in_reach(rules: Rules, is_first_game: bool) -> Rules:
    """Step 1's slots must not fill up with everyone short of a first game's end, or of Step 2 beside the Trust."""
    slots = sum(rules.open_slots[city][0] for city in rules.cities)
    taken_by_trust = len(rules.trust.placed_by) if rules.trust else 0
    surely_reached = ceil((slots - taken_by_trust) / rules.players)
    if is_first_game:
        end = min(rules.end_cities, surely_reached)
        return replace(rules, end_cities=end, city_limit=end)
    if rules.trust and rules.step2_cities:
        return replace(rules, step2_cities=min(rules.step2_cities, surely_reached))
    return rules


def _usual_rules(setup: Setup, figures: Figures, special: tuple[SpecialRule, ...]) -> Rules:
    whole = board(setup.map, revision=setup.revision, edition=setup.edition)
    catalogue = read_catalogue(setup.revision)
    limits = figures.players[setup.players]
    routes = cheapest_routes(whole, setup.regions)
    return Rules(
        revision=setup.revision,
        edition=setup.edition,
        players=setup.players,
        special=special,
        board=whole,
        regions=setup.regions,
        routes=routes,
        slot_prices=dict.fromkeys(routes, figures.slot_prices),
        open_slots=dict.fromkeys(routes, ONE_MORE_SLOT_A_STEP),
        notable_cities={},
        catalogue=catalogue,
        plants_on_offer=figures.plants_on_offer,
        deck=recipe_for(figures.deck, limits, catalogue),
        tracks=tuple(figures.tracks[fuel] for fuel in FUEL_KEYS),
        refill_table=limits.refill,
        starting_cash=figures.starting_cash,
        incomes=figures.income,
        plant_limit=limits.plant_limit,
        city_limit=limits.first_game_cities if setup.first_game else figures.houses,
        step2_cities=None if setup.first_game else limits.step2_cities,
        end_cities=limits.first_game_cities if setup.first_game else min(limits.end_cities, len(routes)),
        trust=figures.trust if Trust() in special else None,
        begin_due_step=rounds.begin_step3_if_due,
        offer=plant_market.lowest_plants,
        draw=plant_market.draw,
        draw_step3=plant_market.shuffle_for_step3,
        settle=plant_market.retire_small_plants,
        renew_for_step2=plant_market.renew_for_step2,
        renew_market=plant_market.renew,
        after_taking=auction.replace_taken,
        close_auction=auction.scrap_if_unsold,
        fuel_markets=fuel_market.one_market,
        take_fuel=fuel_market.take,
        refills=fuel_market.refills,
        put_fuel=fuel_market.put,
        route_costs=nearest_routes,
        is_step2_due=has_step2_count,
    )
