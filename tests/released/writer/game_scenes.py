"""Scenes that stop a game at each of its decisions, with plans, early answers and keypads under way."""

from tests.released.product import GAMES
from tests.released.writer.habits import do_the_least, fill_the_hall, hoard_fuel, is_legal, leads_to_a_forced_move
from tests.released.writer.room import robots_choice

THREE = ["Ann", "Bob", "Cat"]
FOUR = ["Ann", "Bob", "Cat", "Dan"]


def deciding(decision, from_round=1):
    def is_reached(game, state):
        return state.decision == decision and state.round >= from_round

    return is_reached


def must_choose_fuel_to_lose(game, state):
    if state.decision != "discard":
        return False
    older = state.companies[state.turn].plants[:-1]
    return not all(is_legal(game, state, f"discard {state.label(plant)}") for plant in older)


def _mixed_run(state, seat):
    """A run of one hybrid on a chosen mix of fuel, as it is typed, if the seat has such a choice."""
    company = state.companies[seat]
    for plant in company.plants:
        mixes = state.catalogue.mixes((plant,), company.fuel)
        if len(mixes) > 1:
            return f"power {state.label(plant)} using {state.catalogue.written(mixes[0])}"
    return None


def may_choose_a_mix(game, state):
    """The first to answer has the choice, and so has a seat that answers early."""
    if state.decision != "power" or len(state.waiting) < 2:
        return False
    return bool(_mixed_run(state, state.turn)) and any(_mixed_run(state, seat) for seat in state.waiting[1:])


def has_a_full_hall(game, state):
    if state.decision != "shop":
        return False
    factory = state.factories[state.turn]
    may_extend = (
        factory.empty_spaces(state.setup.figures) == 0 and factory.extensions == 1 and state.cash[state.turn] >= 25
    )
    return bool(may_extend and factory.reserve and len(state.waiting) > 1)


def has_renovation_and_uranium(game, state):
    """Renovation has paid in this round, and somebody can plan to buy uranium."""
    owned = [plant for company in state.companies for plant in company.plants]
    return state.renovation.is_used and any("uranium" in state.catalogue.burns(plant) for plant in owned)


async def _plan(room, name, orders):
    await room.do(name, f"/plan {orders}", private=True)


async def _edit_card(room, name, orders):
    """Only a button puts an order on a card without also putting it into force."""
    table, state = await room.table(), await room.state()
    for order in orders:
        await room.do(name, press=f"1:{table.id}:0:C{state.round}!{order}", private=True)


async def plan_with_plants(room, game):
    """The second round's first opening, for which the other three have left orders."""
    room.enter(f"{game}-auction")
    await room.begin(f"{game} renovation", FOUR)
    for page in ("", "?"):  # their buttons go out of date with the round
        await _plan(room, "Ann", page)
    state = await room.play_until(deciding("auction", from_round=2))
    second, third, fourth = await room.names_of(state.waiting[1:])
    cheap, dear = state.labels(state.offer[:2])
    [owned] = state.labels(state.companies[state.waiting[1]].plants)
    await _plan(room, second, f"auction {cheap} max 21 {dear}; pass others; scrap {owned}")
    await _plan(room, second, "buy enough max 19 keep 3; power all")
    await _plan(room, third, f"limit {cheap} 18; pass {dear}; buy 1 coal, 2 oil keep 7; power ask")
    await _plan(room, fourth, f"auction {dear} pass; buy nothing; power nothing")
    if game == "powergrid":
        home = state.companies[state.waiting[2]].cities[0]
        free = [city for city in state.rules.routes if not state.houses.get(city)]
        free.sort(key=state.rules.routes[home].get)
        first, fallback, other = (state.rules.board.city_names[city] for city in free[:3])
        await _plan(room, second, "build at most 2 max 33 keep 4")
        await _plan(room, third, f"build {first} or {fallback}, {other} max 41")


async def fill_in_round_cards(room, game, orders):
    """Cards have played a round. In the next, one is accepted, one is half edited, and the other two are expected."""
    room.enter(f"{game}-round-cards")
    await room.begin(game, FOUR)
    await room.play_until(deciding("auction", from_round=2))
    for name in FOUR:
        await _plan(room, name, "")
        await _plan(room, name, "accept")
    room.hold_posts()
    state = await room.play_until(deciding("auction", from_round=3))
    opener, *_, editing, typing = await room.names_of(state.waiting)
    await _plan(room, typing, f"want {state.label(state.offer[0])}; {orders}")
    await _plan(room, editing, "note Save for a large one")
    await _edit_card(room, editing, [f"clear {state.PHASES[1]}", orders.partition(";")[0]])
    await room.move(opener, robots_choice(GAMES[game], state))


async def edit_round_cards(room, game, from_round, last_seats_orders=()):
    """The opener and the last seat have wishes of their own on their cards, which they have yet to accept."""
    room.enter(f"{game}-own-cards")
    await room.begin(game, THREE)
    state = await room.play_until(deciding("auction", from_round))
    opener, *_, last = await room.names_of(state.waiting)
    wish = f"want {state.label(state.offer[0])}"
    await _edit_card(room, opener, [wish])
    await _edit_card(room, last, [wish, *last_seats_orders])


async def bid_for_a_plant(room, game):
    """One rival has bid early, and another has begun on the keypad of a prompt from format 1."""
    room.enter(f"{game}-bid")
    await room.begin(f"{game} hidden-cash", FOUR)
    state = await room.play_until(deciding("bid", from_round=2))
    first, *_, last = await room.names_of(state.bidding.rivals)
    await room.leave_the_prompt_waiting()
    table = await room.table()
    await room.do(first, press=f"1:{table.id}:{table.asks[0].id}:#5")
    await room.move(last, f"bid {state.bidding.bid + 3}")


async def scrap_a_plant(room, game, seed):
    room.enter(f"{game}-discard", seed)
    await room.begin(f"{game} renovation", THREE)
    await room.play_until(must_choose_fuel_to_lose, hoard_fuel)
    await room.leave_the_prompt_waiting()


async def renovate(room, game):
    room.enter(f"{game}-renovated")
    await room.begin(f"{game} renovation", THREE)
    await room.play_until(has_renovation_and_uranium)
    await room.leave_the_prompt_waiting()


async def run_hybrids(room, game, seed):
    """One seat has answered early, with a mix of fuel and, in the Card Game, the card that it comes off."""
    room.enter(f"{game}-power", seed)
    await room.begin(game, THREE)
    state = await room.play_until(may_choose_a_mix, hoard_fuel)
    seat = next(seat for seat in state.waiting[1:] if _mixed_run(state, seat))
    [name] = await room.names_of([seat])
    typed = _mixed_run(state, seat)
    if game == "cardgame":
        cards = enumerate(state.companies[seat].cards, 1)
        number = max(number for number, card in cards if state.catalogue.fuels[card.fuel] in typed)
        typed += f" from cards {number}"
    await room.move(name, typed)


async def stop_at(room, options, decision, from_round=2):
    room.enter(f"{options.split()[0]}-{decision}")
    await room.begin(options, THREE)
    await room.play_until(deciding(decision, from_round))


async def reach_step_3(room):
    """A table keeps only its latest events, so no finished game has those of a new Step."""
    room.enter("powergrid-step-3")
    await room.begin("powergrid", FOUR)
    await room.play_until(lambda game, state: state.step == 3)


async def play_power_grid(room):
    await plan_with_plants(room, "powergrid")
    await fill_in_round_cards(
        room, "powergrid", "ask above 3; scrap ask; buy needed spare 1; build powered extra 1 keep 30; power net"
    )
    await edit_round_cards(room, "powergrid", from_round=4, last_seats_orders=["scrap ask"])
    await bid_for_a_plant(room, "powergrid")
    await scrap_a_plant(room, "powergrid", seed=1)
    await renovate(room, "powergrid")
    await stop_at(room, "powergrid first-game", "buy")
    await stop_at(room, "powergrid usa regions=northwest,midwest,south", "build")
    await run_hybrids(room, "powergrid", seed=7)
    await reach_step_3(room)


async def go_without_fuel(room):
    """Nobody buys fuel in the Card Game's first round, so that a move is forced."""
    room.enter("cardgame-forced", seed=7)
    await room.begin("cardgame", ["Ann", "Bob"])
    await room.play_until(deciding("buy"))
    room.hold_posts()
    await room.play_until(deciding("auction", from_round=2), do_the_least)


async def play_the_card_game(room):
    await plan_with_plants(room, "cardgame")
    await fill_in_round_cards(room, "cardgame", "ask above 5; scrap ask; buy needed spare 2")
    await edit_round_cards(room, "cardgame", from_round=5, last_seats_orders=["scrap ask"])
    await bid_for_a_plant(room, "cardgame")
    await scrap_a_plant(room, "cardgame", seed=55)
    await renovate(room, "cardgame")
    await go_without_fuel(room)
    await stop_at(room, "cardgame", "buy")
    await run_hybrids(room, "cardgame", seed=3)


async def plan_a_factory(room):
    room.enter("factory-auction")
    await room.begin("factory", FOUR)
    state = await room.play_until(deciding("auction", from_round=2))
    first, second, third, fourth = await room.names_of(state.waiting)
    low, high = state.offer[:2]
    await _plan(room, first, "run ask")
    await _plan(room, second, f"auction {low} max 1 {high}; pass others; stock machine storage; run free 2")
    await _plan(room, third, f"buy {state.supply[0]}, extend, hire 1 max 40 keep 2; run best")
    await _plan(room, fourth, "run nothing")


async def bid_for_a_tile(room):
    room.enter("factory-bid")
    await room.begin("factory hidden-cash", FOUR)
    state = await room.play_until(deciding("bid"))
    [last] = await room.names_of(state.bidding.rivals[-1:])
    await room.leave_the_prompt_waiting()
    await room.move(last, f"bid {state.bidding.bid + 1}")


async def shop_with_a_full_hall(room):
    room.enter("factory-shop", seed=5)
    await room.begin("factory", THREE)
    state = await room.play_until(has_a_full_hall, fill_the_hall)
    await room.leave_the_prompt_waiting()
    last = state.waiting[-1]
    [name] = await room.names_of([last])
    tile = state.market[0]
    await _plan(room, name, f"demolish {state.factories[last].floor[0]}, reserve {tile}, install {tile}")


async def run_factories(room):
    """One seat has run, and a plan has run the next. No post has told of either, since two seats are still asked."""
    room.enter("factory-run")
    await room.begin("factory", FOUR)
    state = await room.play_until(deciding("shop", from_round=2))
    [shopper] = await room.names_of([state.turn])
    await room.move(shopper, "hire 1")
    state = await room.play_until(deciding("run"))
    first, second = await room.names_of(state.waiting[:2])
    await _plan(room, second, "run best")
    await room.move(first, "run best")


async def force_a_factory_move(room):
    room.enter("factory-forced")
    await room.begin("factory", THREE)
    state = await room.play_until(leads_to_a_forced_move)
    [name] = await room.names_of([state.turn])
    await room.move(name, robots_choice(GAMES["factory"], state))


async def play_factory_manager(room):
    await plan_a_factory(room)
    await fill_in_round_cards(room, "factory", "run free 2; stock savings; buy best")
    await edit_round_cards(room, "factory", from_round=2)
    await bid_for_a_tile(room)
    await stop_at(room, "factory first-game set=ours", "stock", from_round=1)
    await shop_with_a_full_hall(room)
    await run_factories(room)
    await force_a_factory_move(room)
