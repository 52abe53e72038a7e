"""Scenes about what is done to a table: clocks, proposals, imports, and games played to their end."""

from tests.released.product import Change, Remark, Reminder, Upload
from tests.released.writer.game_scenes import deciding
from tests.released.writer.habits import do_the_least, is_the_last_move

PROPOSALS = {
    "end": ("Ann", "/table end"),
    "pause": ("Ann", "/table pause"),
    "rewind": ("Ann", "/table rewind"),
    "replace": ("Zoe", "/table replace Bob"),
    "clock": ("Ann", "/table clock 2d"),
    "hints": ("Ann", "/table hints off"),
}
WHOLE_GAMES = {
    "powergrid": ("renovation hidden-cash set=ours", 4),
    "cardgame": ("renovation hidden-cash set=ours", 0),
    "factory": ("hidden-cash set=ours", 1),
}
"""The options and the number of robots. The Card Game has its Trust only for two players."""


def is_bidding(game, state):
    return state.bidding is not None


async def leave_tables_idle(room):
    """Three weeks pass, so this scene comes before the other tables."""
    room.enter("archived")
    await room.begin("", ["Ann", "Bob"])
    await room.do("Ann", "/table remind off")
    room.hold_posts()
    await room.wait(7 * 24)
    room.enter("idle")
    await room.do("Ann", "/new")
    room.hold_posts()
    await room.wait(14 * 24 + 1)


async def run_out_of_time(room):
    room.enter("timed-out")
    await room.begin("", ["Ann", "Bob"])
    room.hold_posts()
    await agree(room, "/table clock 1h", ["Ann", "Bob"])
    await room.wait(1)
    await agree(room, "/table clock off", ["Ann", "Bob"])
    await room.do("Ann", "/table remind 6h")
    await room.do("Ann", "/table remind off")
    await room.do("Bob", "/away 3d")
    await agree(room, "/table hints off", ["Ann", "Bob"])
    await agree(room, "/table hints on", ["Ann", "Bob"])
    await agree(room, "/table pause", ["Ann", "Bob"])
    await room.do("Ann", "/table resume")
    await room.do("Ann", "/table end")
    await room.do("Bob", "/table no")
    await agree(room, "/table end", ["Ann", "Bob"])


async def finish_on_the_clock(room):
    """The clock makes the last move, so the result comes with a remark."""
    room.enter("finished-on-the-clock")
    await room.begin("first-game no hints", ["Ann", "Ida"])
    await room.play_until(is_the_last_move)
    await agree(room, "/table clock 1h", ["Ann", "Ida"])
    room.hold_posts()
    room.hold_posts("room:@ida")
    await room.wait(1)


async def get_reminded(room):
    room.enter("reminded")
    await room.begin("", ["Ann", "Bob"])
    await room.do("Ann", "/table remind 1h")
    await room.wait(1)


async def agree(room, proposal, names):
    await room.do(names[0], proposal)
    for name in names[1:]:
        await room.do(name, "/table agree")


async def take_moves_back(room):
    names = ["Ann", "Bob", "Cat"]
    room.enter("taken-back")
    await room.begin("hidden-cash", names)
    state = await room.play_until(is_bidding)
    first, second = await room.names_of(state.bidding.rivals)
    room.hold_posts()
    await room.move(second, "pass")
    await room.do(second, "/undo")
    await room.move(first, "bid 20")
    await room.do(first, "/undo")
    await room.move(first, "pass")
    await room.move(second, "pass")
    await agree(room, "/table rewind", names)
    await agree(room, "/table rewind round", names)


async def answer_ahead(room):
    """An order opens the auction when it is asked for. Then an early pass follows a pass by hand."""
    room.enter("answered-ahead")
    await room.begin("", ["Ann", "Bob", "Cat", "Dan"])
    [opener] = await room.asked()
    await room.do(opener, "/plan auction 3", private=True)
    state = await room.play_until(is_bidding)
    first, second, _ = await room.names_of(state.bidding.rivals)
    await room.move(second, "pass")
    await room.move(first, "pass")


async def take_a_hint_in_a_pop_up(room):
    room.enter("hinted")
    await room.begin("", ["Ann", "Bob"])
    await room.play_until(lambda game, state: state.decision == "buy")
    [name] = await room.asked()
    table = await room.table()
    await room.do(name, press=f"1:{table.id}:{table.asks[0].id}:/hint")


async def change_seats(room):
    room.enter("seats")
    await room.begin("", ["Ann", "Bob", "Cat"])
    await agree(room, "/table pause", ["Ann", "Bob", "Cat"])
    room.hold_posts()
    await agree(room, "/table replace Cat", ["Ann", "Bob"])
    await room.do("Cat", "/join")
    await agree(room, "/table replace Cat", ["Fay", "Cat"])


async def ask_whose_seat(room):
    """Without a name, the command offers a button for each seat: to free it in a lobby, or to take it in a game."""
    room.enter("whose-seat-to-free")
    await room.do("Ann", "/new")
    await room.do("Bob", "/join")
    await room.do("Ann", "/table replace")
    room.enter("whose-seat-to-take")
    await room.begin("", ["Ann", "Bob"])
    await room.do("Zoe", "/table replace")


async def erase_a_player(room):
    """The waiting posts that name her go too, so she plays in no other scene."""
    room.enter("erased")
    await room.begin("", ["Ann", "Bob", "Una"])
    room.hold_posts()
    await room.do("Una", "/settings erase confirm")


async def leave_proposals_open(room):
    for action, (name, typed) in PROPOSALS.items():
        room.enter(f"proposes-{action}")
        await room.begin("", ["Ann", "Bob"])
        await room.play_until(is_bidding)
        await room.do(name, typed)


async def import_a_game(room):
    room.enter("proposes-end")
    _, record = (await room.do("Ann", "/table export")).file

    async def read():
        return record

    room.enter("imported")
    room.hold_posts()
    await room.do("Ann", "/table import", upload=Upload(len(record), read))


async def play_whole_games(room):
    """Robots take over at once, and the result of each game waits in the outbox."""
    for game, (options, robots) in WHOLE_GAMES.items():
        room.enter(f"finished-{game}")
        await room.do("Ann", f"/new {game} {options}")
        await room.do("Bob", "/join")
        for _ in range(robots):
            await room.do("Ann", "/robot")
        await room.do("Ann", "/begin")
        await room.do("Ann", "/away")
        room.hold_posts()
        await room.do("Bob", "/away")


async def try_a_position_again(room):
    """Ann does nothing at all in a round, which her review then names."""
    room.enter("practice")
    await room.begin("cardgame", ["Ann", "Bob"])
    await room.play_until(deciding("buy", from_round=2))
    await room.play_until(deciding("auction", from_round=3), do_the_least)
    await room.play_until(lambda game, state: state.turn is None)
    await room.do("Ann", "/review", private=True)
    await room.do("Ann", "/review 1", private=True)
    room.hold_posts()
    await room.do("Ann", "/review try 1", private=True)


async def play_a_rematch(room):
    room.enter("rematch")
    await room.begin("first-game", ["Ann", "Bob"])
    await room.do("Ann", "/away")
    await room.do("Bob", "/away")
    room.hold_posts()
    await room.do("Ann", "/rematch")


async def stop_while_robots_play(room):
    """The store is copied between two commits of a long run of robots' moves. No due work may be done after this.

    Ida has just won an auction, and her invitation to plan waits for the robot.
    """
    room.enter("robots-at-work", seed=27)
    await room.begin("", ["Ida", "Ann", "Bob"])
    assert await room.asked() == ["Ida"], "try another seed"
    await room.move("Ida", "auction 3")
    await room.move("Ann", "pass")
    await room.do("Ann", "/away")
    await room.host.handle(room.request("Bob", "/pass"))


async def add_a_reminder_with_a_remark(room):
    """A reminder has room for remarks, which no play fills."""
    room.enter("proposes-pause")
    table = await room.table()
    reminder = Reminder(
        table=table.id,
        game=table.game,
        players=table.players,
        asks=table.asks,
        seats=table.asks[0].seats,
        waited=7200,
        remarks=[Remark(what="resumed", who="Ann")],
    )
    room.hold_posts()
    change = Change(room.store, room.clock())
    change.post(room.channel, reminder)
    await change.commit()
