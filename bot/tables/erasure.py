"""Erasing all that is stored about a person."""

import json

from bot.chat import User, direct_channel, is_direct_channel, platform_of
from bot.documents.change import Change
from bot.documents.chat import Chat, Ranking, Server
from bot.documents.delivery import Delivery
from bot.documents.finished import FinishedGame, Finisher
from bot.documents.jobs import outbox_job, table_job
from bot.documents.notices import Remark
from bot.documents.person import LinkOffer, Person
from bot.documents.places import Place
from bot.documents.player import Player
from bot.documents.season import Season
from bot.documents.shown_boards import ShownBoards
from bot.documents.table import Stage, Table
from bot.games import PRESENTERS
from bot.outbox import queueing
from bot.tables import guests, people, seats, titles
from bot.tables.names import seat_name
from bot.tables.play import Play
from bot.text import Translator
from engine.frozen import put
from engine.robots.strategies import NORMAL
from engine.types import Seat


async def remember_private_chat(change: Change, user: str, channel: str) -> None:
    person = await change.get(Person, user)
    if channel != user and channel not in person.private_chats:
        person.private_chats.append(channel)


async def erase(change: Change, user: User, say: Translator) -> None:
    """Erase a person, with their linked account. `say` words what replaces them."""
    accounts = await change.accounts(user.id)
    for person in accounts:
        await _erase_account(change, person, User(person.id, user.name), say)
    for person in accounts:
        await change.delete(Person, person.id)


async def _erase_account(change: Change, person: Person, user: User, say: Translator) -> None:
    """Delete an account's private chat, and take it out of every table, ranking, season and list."""
    tables = await people.all_tables(change, person)
    await change.read_ahead(FinishedGame.key(table.id) for table in tables)
    private_chats = {user.id, direct_channel(user.id), *person.private_chats}  # Telegram's has its user's id
    private_chats |= {table.channel for table in tables if table.server == user.id}
    for table in tables:
        await _leave_private_chats(change, table, private_chats)
    own = [table for table in tables if table.channel in private_chats]
    shared = [table for table in tables if table.channel not in private_chats]
    for channel in private_chats:
        await _delete_private_chat(change, channel, [table.id for table in own if table.channel == channel])
    unposted_in = await _drop_posts_naming(change, shared, user)
    for table in shared:
        await _erase_from_table(change, table, user, say, has_lost_posts=bool(unposted_in & set(table.channels)))
    await change.read_ahead(map(Ranking.key, person.rankings))
    for chat in person.rankings:
        if chat in private_chats:
            await _delete_ranking(change, chat)
            continue
        for standings in (await change.get(Ranking, chat)).games.values():
            standings.pop(user.id, None)
    for channel in person.watching:
        (await change.get(Chat, channel)).watchers.pop(user.id, None)
    for season in await change.find_all_readable(Season, person.seasons):
        season.forget(user.id, str(say("Former player")))
    if person.link_offer:
        await change.delete(LinkOffer, person.link_offer)


async def _leave_private_chats(change: Change, table: Table, private_chats: set[str]) -> None:
    """A game that others have a part in outlives the private chat that was its home."""
    table.guests = [guest for guest in table.guests if guest.channel not in private_chats]
    if table.channel not in private_chats or not (table.guests or table.season):
        return
    groups = [guest for guest in table.guests if not is_direct_channel(guest.channel)]
    nobodys = Place(channel=direct_channel(f"{platform_of(table.channel)}:"), title=table.title)
    await guests.make_home(change, table, [*groups, *table.guests, nobodys][0])
    table.guests = [guest for guest in table.guests if guest.channel not in private_chats]
    if (finished := await change.find_readable(FinishedGame, table.id)) and finished.channel in private_chats:
        change.add(finished.model_copy(update={"channel": table.channel}))


async def _delete_ranking(change: Change, chat: str) -> None:
    for standings in (await change.get(Ranking, chat)).games.values():
        for user in standings:
            other = await change.get(Person, user)
            other.rankings = [it for it in other.rankings if it != chat]
    await change.delete(Ranking, chat)


async def _delete_private_chat(change: Change, channel: str, known_tables: list[str]) -> None:
    """The games that are played nowhere else go with it."""
    await change.read_ahead(kind.key(channel) for kind in (Chat, Server, Delivery, ShownBoards))
    chat = await change.get(Chat, channel)
    latest = [chat.table] if chat.table else []
    for identifier in {*known_tables, *latest, *chat.archived, *(await change.get(Server, channel)).tables}:
        if table := await change.find_readable(Table, identifier):
            if channel not in (table.channel, table.server):  # it has moved to another chat
                continue
            change.cut_log(table, 0)
            change.pending.due.append((table_job(table), None))
        await change.delete(Table, identifier)
        await change.delete(FinishedGame, identifier)
    await change.drop_posts(channel)
    change.pending.due.append((outbox_job(channel), None))
    for kind in (Chat, Server, Delivery, ShownBoards):
        await change.delete(kind, channel)


async def _drop_posts_naming(change: Change, tables: list[Table], user: User) -> set[str]:
    """Drop the posts about these tables that still wait and name the user. Returns the channels that had any."""
    names = {seat_name(user.name)}
    names |= {table.names[seat] for table in tables if (seat := table.seat_of(user.id)) is not None}
    traces = [json.dumps(it, ensure_ascii=False) for it in (user.id, *names)]

    def is_unwanted(post: str) -> bool:
        return any(table.id in post for table in tables) and any(trace in post for trace in traces)

    everywhere = {channel for table in tables for place in table.places for channel in (place.channel, place.server)}
    channels = {channel for channel in everywhere if channel}
    await change.read_ahead(kind.key(channel) for channel in channels for kind in (Chat, Delivery))
    channels |= {parent for channel in channels if (parent := (await change.get(Chat, channel)).parent)}
    return {channel for channel in sorted(channels) if await change.drop_posts(channel, is_unwanted)}


async def _erase_from_table(change: Change, table: Table, user: User, say: Translator, has_lost_posts: bool) -> None:
    account = table.account_of(user.id)
    table.intents.pop(account, None)
    table.cards.pop(account, None)
    if table.proposal and account in table.proposal.agreed:
        table.proposal = None
    seat = table.seat_of(user.id)
    if titles.may_name_a_player(table) or seat_name(user.name) in table.title:
        table.title = str(say(PRESENTERS[table.game].title))
    if table.state is None:
        await _erase_from_lobby(change, table, seat, has_lost_posts)
        return
    if seat is not None:
        name = seat_name(str(say("Former player")), table.names)
        table.players[seat] = Player(name=name, robot=NORMAL, colour=table.players[seat].colour)
        table.plans.pop(seat, None)
        table.early_answers.pop(seat, None)
        if finished := await change.find_readable(FinishedGame, table.id):
            change.add(_with_a_robot_in(finished, seat, name))
    if not table.is_live:
        return
    play = Play(change, table)
    if has_lost_posts:
        table.cancel_asks(table.asks)
        table.story.boards = []
    if seat is not None:
        await seats.play_on_with_robot(play, seat, Remark(what="erased", who=""))
    elif has_lost_posts:
        await play.save()


async def _erase_from_lobby(change: Change, table: Table, seat: Seat | None, has_lost_posts: bool) -> None:
    if seat is not None:
        table.remove_seat(seat)
    if table.stage is not Stage.LOBBY:
        return
    if not table.players:
        table.close(Stage.ENDED)
    elif has_lost_posts or seat is not None:
        await queueing.show_lobby(change, table)


def _with_a_robot_in(game: FinishedGame, seat: Seat, name: str) -> FinishedGame:
    robot = Finisher(name=name, robot=NORMAL, place=game.seats[seat].place)
    return game.model_copy(update={"seats": put(game.seats, seat, robot)})
