"""Scenes that stop a game just after a special rule has left its mark on the state, the view or the story."""

from tests.released.product import GAMES
from tests.released.writer.game_scenes import FOUR, deciding
from tests.released.writer.room import robots_choice


def after_event(kind, has=lambda event: True):
    def is_reached(state, events):
        return any(type(event).__name__ == kind and has(event) for event in events)

    return is_reached


def with_marker(name, value=None):
    def is_reached(state, events):
        marker = getattr(state.markers, name)
        return marker == value if value else bool(marker)

    return is_reached


STOPS = [
    # The options, the players, the seed, and the moment.
    ("recharged marked-starts", 2, 1, after_event("Placed", lambda event: event.is_mark)),
    ("recharged", 2, 1, after_event("TrustTook", lambda event: event.scrapped)),
    ("recharged", 2, 1, after_event("TrustBought")),
    ("recharged", 2, 1, after_event("TrustBuilt")),
    ("recharged", 4, 1, after_event("UraniumPhasedOut")),
    ("recharged", 3, 1, with_marker("discount_unsold_in")),
    ("russia", 3, 1, with_marker("declined_in")),
    ("south africa", 3, 1, with_marker("coal_store")),
    ("spain", 3, 1, after_event("PlantsAdded")),
    ("china", 4, 1, after_event("Step3Drawn")),
    ("australia", 4, 1, after_event("Exported")),
    ("india", 3, 1, with_marker("tokens_bought")),
    ("india", 3, 1, after_event("BlackedOut")),
    ("korea", 3, 1, after_event("Bought", lambda event: event.market)),
    ("korea", 3, 1, after_event("Refilled")),
    ("japan", 3, 1, after_event("Built", lambda event: event.jump)),
    ("middle east", 4, 1, with_marker("step2_card", "drawn")),
    ("middle east", 4, 3, with_marker("sent_under")),
    ("middle east", 4, 1, with_marker("step2_card", "played")),
    ("middle east", 4, 1, with_marker("oil_gap")),
]


async def stop_after(room, is_reached):
    game = GAMES["powergrid"]

    def comes_next(game, state):
        seat = state.turn
        return seat is not None and is_reached(
            *game.apply(state, seat, game.read_move(state, seat, robots_choice(game, state)))
        )

    state = await room.play_until(comes_next)
    [name] = await room.names_of([state.turn])
    await room.move(name, robots_choice(game, state))
    await room.leave_the_prompt_waiting()


async def plan_with_special_words(room):
    room.enter("plan-a-market")
    await room.begin("korea", FOUR)
    state = await room.play_until(deciding("buy"))
    [name] = await room.names_of(state.waiting[-1:])
    await room.do(name, "/plan buy needed from north", private=True)

    room.enter("plan-a-second-network")
    await room.begin("japan north, east, centre", FOUR[:2])
    for _ in range(2):
        state = await room.play_until(deciding("build"))
        [name] = await room.names_of([state.turn])
        await room.move(
            name, f"build {next(city for city in ('Tokyo', 'Yokohama') if city.lower() not in state.houses)}"
        )
    state = await room.play_until(deciding("build", from_round=2))
    [name] = await room.names_of(state.waiting[-1:])
    await room.do(name, "/plan build jump to Osaka", private=True)


async def play_special_rules(room):
    for number, (options, players, seed, is_reached) in enumerate(STOPS):
        room.enter(f"special-{number}", seed)
        await room.begin(options, FOUR[:players])
        await stop_after(room, is_reached)
    await plan_with_special_words(room)
    room.enter("recharged-lobby")
    await room.do("Ann", "/new recharged")
