"""A table before its game: opening it, its seats and options, and the draw that begins the game."""

from random import Random

from bot.chat import User, is_direct_channel
from bot.documents.change import Change
from bot.documents.chat import Chat
from bot.documents.notices import Remark
from bot.documents.places import LONGEST_TITLE, new_id
from bot.documents.player import Player
from bot.documents.table import OpenAsk, Stage, Table
from bot.outbox import queueing
from bot.tables import chats, checks, finishing, guests, holidays, refusals
from bot.tables.names import seat_name
from bot.tables.play import Play
from bot.tables.seats import name_of, player_for, put_in_seat
from bot.text import shorten
from engine.position import Position
from engine.registry import GAMES
from engine.robots.strategies import NORMAL
from engine.types import Json, Seat
from render.theme import SEATS

ROBOT_NAMES = ("Volt", "Watt", "Ohm", "Joule", "Farad", "Lumen")
SEED_BITS = 63


async def open_table(
    change: Change, chat: Chat, game: str, options: Json, *, title: str, server: str | None, random: Random
) -> Table:
    """A table with no players yet, which becomes the chat's own."""
    table = Table(
        id=new_id(random),
        channel=chat.id,
        server=server,
        title=shorten(title, LONGEST_TITLE),
        game=game,
        options=options,
        created=change.now,
        last_active=change.running_in(chat.id),
    )
    if not is_direct_channel(chat.id):
        await chats.put_into_chat(change, table, chat, server)
    renew_buttons(change.add(table))
    return table


async def thread_of(change: Change, chat: Chat, channel: str) -> Chat:
    """A thread that was just opened. It shares its chat's settings and ranking."""
    thread = await change.get(Chat, channel)
    thread.parent = chat.id
    thread.text_only = chat.text_only
    thread.language = chat.language
    return thread


def renew_buttons(table: Table) -> None:
    """Give the lobby a new ask, which puts its earlier buttons out of date."""
    table.asks = [OpenAsk(id=table.new_id(), kind="lobby", seats=[])]


async def end(change: Change, table: Table, remark: Remark) -> None:
    """End a table without a result."""
    table.close(Stage.ENDED)
    await finishing.tell_season(change, table)
    queueing.announce(change, table, remark)


def require_may_arrange(table: Table, user: User) -> None:
    """A lobby is arranged by those who sit at it, or by anyone once only robots are left."""
    checks.require_lobby(table)
    if table.people:
        checks.seat_of(table, user.id)


async def seat_opener(change: Change, table: Table, user: User) -> None:
    table.players = [await player_for(change, table, user)]
    table.players[0].is_opener = True
    await queueing.show_lobby(change, table, Remark(what="opened", who=table.names[0]))


async def join(change: Change, table: Table, user: User) -> None:
    """At a full table, a robot makes room for a person."""
    checks.require_lobby(table)
    remarks = []
    if _is_full(table):
        robot = _unseat_last_robot(table)
        if robot is None:
            raise refusals.TableFull(len(table.players))
        remarks.append(Remark(what="unseated", who="", detail=robot.name))
    table.players.append(await player_for(change, table, user))
    await queueing.show_lobby(change, table, *remarks, Remark(what="joined", who=table.names[-1]))


async def leave(change: Change, table: Table, seat: Seat) -> None:
    """A person gives up their seat, in a lobby or at an imported game that has not gone on yet."""
    player = _free_seat(change, table, seat)
    await _show_or_end(change, table, Remark(what="left", who=player.name))


async def unseat(change: Change, table: Table, seat: Seat, for_a_robot: bool) -> None:
    """Take a seat from its player before the game begins. At an imported game, a free seat has a robot anyway."""
    player = _free_seat(change, table, seat)
    if for_a_robot and not table.is_gathering:
        _seat_robot(table, NORMAL)
    await _show_or_end(
        change, table, Remark(what="lost seat" if player.user else "unseated", who="", detail=player.name)
    )


async def give_to_newcomer(change: Change, table: Table, seat: Seat, user: User) -> None:
    leaving = await put_in_seat(change, table, seat, user)
    await _show_or_end(change, table, Remark(what="replaced", who=table.names[seat], detail=leaving.name))


def _free_seat(change: Change, table: Table, seat: Seat) -> Player:
    """Take a player off a table, and return them. An imported game keeps the seat, under its name in the record."""
    leaving, place = table.players[seat], table.place_of(seat)
    if table.is_gathering:
        table.drop_proposal_of(seat)
        others = [other.name for other in table.players if other is not leaving]
        name = seat_name(leaving.imported_as or "", others)
        table.players[seat] = Player(name=name, robot=NORMAL, imported_as=leaving.imported_as)
    else:
        table.remove_seat(seat)
    guests.release_if_vacated(change, table, place)
    return leaving


async def add_robot(change: Change, table: Table, user: User, level: str) -> None:
    require_may_arrange(table, user)
    if _is_full(table):
        raise refusals.TableFull(len(table.players))
    robot = _seat_robot(table, level)
    await queueing.show_lobby(change, table, Remark(what="seated", who=name_of(table, user), detail=robot.name))


async def remove_robot(change: Change, table: Table, user: User) -> None:
    require_may_arrange(table, user)
    robot = _unseat_last_robot(table)
    if robot is None:
        raise refusals.NoRobotSeated
    await _show_or_end(change, table, Remark(what="unseated", who=name_of(table, user), detail=robot.name))


async def set_options(change: Change, table: Table, user: User, game: str, options: Json) -> None:
    require_may_arrange(table, user)
    if game != table.game:  # the old game's option buttons must not reach the new one
        renew_buttons(table)
    table.game = game
    table.options = options
    await queueing.show_lobby(change, table, Remark(what="options", who=name_of(table, user)))


async def begin(change: Change, table: Table, user: User, random: Random) -> None:
    require_may_arrange(table, user)
    game = GAMES[table.game]
    seated = len(table.players)
    if seated < (fewest := min(game.player_counts({}))):
        raise refusals.TooFewPlayers(fewest)
    if seated not in (counts := game.player_counts(table.options)):
        raise refusals.OptionsDoNotFit(counts, seated)
    await _start_game(change, table, user, random, Remark(what="begun", who=name_of(table, user)))


async def rematch(change: Change, old: Table, user: User, random: Random) -> None:
    """The same game, options, players and chats, with a new draw. A robot stands in for whoever had left."""
    chat = await change.get(Chat, old.channel)
    own_seat = checks.seat_of(old, user.id)
    who = old.names[own_seat]
    if old.stage is not Stage.FINISHED or chat.table != old.id:
        raise refusals.NoGameToRepeat
    table = await open_table(change, chat, old.game, old.options, title=old.title, server=old.server, random=random)
    table.hints = old.hints
    table.allows_onlookers = old.allows_onlookers
    table.remind_after = old.remind_after
    table.turn_clock = old.turn_clock
    robot_levels = []
    for seat, player in enumerate(old.players):
        if player.robot and seat != own_seat:
            robot_levels.append(player.robot)
        elif player.user:
            place = await guests.admit_again(change, table, old, seat)
            table.players.append(await player_for(change, table, player.as_user(place.channel)))
    for level in robot_levels:
        _seat_robot(table, level)
    await _start_game(change, table, user, random, Remark(what="rematch", who=who), Remark(what="begun", who=who))


async def _start_game(change: Change, table: Table, starter: User, random: Random, *remarks: Remark) -> None:
    random.shuffle(table.players)
    await _remember_options(change, table)
    state = GAMES[table.game].start(len(table.players), table.options, new_seed(random))
    await start_from(change, table, state, starter.id, *remarks)


def new_seed(random: Random) -> int:
    return random.getrandbits(SEED_BITS)


async def start_from(change: Change, table: Table, state: Position, starter: str | None, *remarks: Remark) -> None:
    """Start the game, with the seats as they are."""
    _deal_colours(table.players)
    table.stage = Stage.PLAYING
    table.asks = []
    await queueing.show_lobby(change, table, *remarks)
    table.intents = {}
    table.proposal = None
    table.is_listed = False
    table.is_call_due = True
    play = Play(change, table, state)
    await play.save(*await holidays.apply_to_new_game(play, starter))


def carried_over(game: str, options: Json) -> Json:
    return {name: options[name] for name in GAMES[game].carried_over if name in options}


async def last_played(change: Change, channel: str, game: str) -> Json:
    """The options that a chat's new lobby starts from."""
    return (await change.main_chat(channel)).last_played.get(game, {})


async def _remember_options(change: Change, table: Table) -> None:
    if options := carried_over(table.game, table.options):
        (await change.main_chat(table.channel)).last_played[table.game] = options


def _deal_colours(players: list[Player]) -> None:
    """Preferred colours are dealt first. Of two who prefer the same, the draw of seats decides."""
    free = list(range(len(SEATS)))
    for player in players:
        if (wish := player.preferences.colour) in free:
            player.colour = wish
            free.remove(wish)
    for player in players:
        if player.colour is None:
            player.colour = free.pop(0)


async def _show_or_end(change: Change, table: Table, remark: Remark) -> None:
    if table.is_gathering:
        queueing.announce(change, table, remark)
    elif table.players:
        await queueing.show_lobby(change, table, remark)
    else:
        await end(change, table, Remark(what="ended", who=remark.who))


def _is_full(table: Table) -> bool:
    """Whether the game's own limit is reached. The options do not count, since they can still change."""
    return len(table.players) >= max(GAMES[table.game].player_counts({}))


def _seat_robot(table: Table, level: str) -> Player:
    name = next(name for name in ROBOT_NAMES if seat_name(name, table.names) == name)
    table.players.append(Player(name=name, robot=level))
    return table.players[-1]


def _unseat_last_robot(table: Table) -> Player | None:
    robots = [seat for seat, player in enumerate(table.players) if not player.is_person]
    return table.remove_seat(robots[-1]) if robots else None
