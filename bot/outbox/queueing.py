"""Putting what has happened at a table into its chat's outbox, as notices that are worded later."""

from collections.abc import Sequence
from hashlib import blake2b
from typing import TypedDict

from bot.chat import direct_channel
from bot.documents.change import Change
from bot.documents.chat import Chat
from bot.documents.installed_sets import InstalledSets
from bot.documents.notices import Direct, GameNotice, LobbyNotice, LostChat, Remark, Reminder, TableNotice
from bot.documents.table import OpenAsk, Player, Shown, Table
from bot.games import PRESENTERS
from engine.position import Position
from engine.registry import GAMES
from engine.types import Seat


class _PublicFacts(TypedDict):
    table: str
    game: str
    players: list[Player]
    asks: list[OpenAsk]
    hints: bool


def _public_facts(table: Table) -> _PublicFacts:
    """What a notice may know of its table: no plans, drafts or preferences."""
    players = [Player(name=it.name, user=it.user, robot=it.robot, colour=it.colour) for it in table.players]
    asks = [OpenAsk(id=ask.id, kind=ask.kind, seats=ask.seats) for ask in table.asks]
    return {"table": table.id, "game": table.game, "players": players, "asks": asks, "hints": table.hints}


def announce(change: Change, table: Table, *remarks: Remark, proposal: int | None = None) -> None:
    change.post(table.channel, TableNotice(**_public_facts(table), remarks=list(remarks), proposal=proposal))


def announce_absence(change: Change, table: Table, seat: Seat) -> None:
    remark = Remark(what="left the chat", who=table.names[seat])
    change.post(table.channel, TableNotice(**_public_facts(table), remarks=[remark], absent=seat))


def tell_of_lost_chat(change: Change, table: Table, chat: Chat, wider_chat: str | None) -> None:
    """Tell a table's people wherever they may still be reached: in the chat around a topic, and in private."""
    if wider_chat:
        people = [player for player in _public_facts(table)["players"] if player.is_person]
        change.post(wider_chat, LostChat(table=table.id, title=table.title, language=chat.language, players=people))
    for player in table.people:
        assert player.user
        notice = LostChat(table=table.id, title=table.title, language=player.preferences.language or player.language)
        change.post(direct_channel(player.user), notice)


async def lobby_notice(change: Change, table: Table, *remarks: Remark) -> LobbyNotice:
    sets = list((await change.get(InstalledSets, table.game)).sets)
    return LobbyNotice(**_public_facts(table), options=table.options, sets=sets, remarks=list(remarks))


async def show_lobby(change: Change, table: Table, *remarks: Remark) -> None:
    change.post(table.channel, await lobby_notice(change, table, *remarks))


async def remind(change: Change, table: Table, ask: OpenAsk, seats: list[Seat], nudger: str | None = None) -> None:
    clocks = await change.clocks(table)
    deadlines = [it for seat in seats if (it := clocks.deadline(ask, seat))]
    left = int(min(deadlines) - change.now) if deadlines else None
    waited = int(change.running - ask.since)
    change.post(table.channel, Reminder(**_public_facts(table), seats=seats, waited=waited, left=left, nudger=nudger))
    for seat in seats:
        _tell_in_private(change, table, seat, is_reminder=True)


def prompt(change: Change, table: Table, notice: GameNotice) -> None:
    """Queue a notice that asks people, and a private message for each of them who wants one."""
    change.post(table.channel, notice)
    for seat in notice.asking:
        _tell_in_private(change, table, seat, plan_stopped=seat in notice.stopped)


def result(
    change: Change, table: Table, view: Position, remarks: Sequence[Remark], ratings: dict[Seat, tuple[int, int]]
) -> None:
    """Queue the result. The animation has a post of its own, so that the result never waits for it."""
    notice = take_news(table, view, remarks)
    notice.ratings = ratings
    change.post(table.channel, notice)
    if animation := PRESENTERS[table.game].animation:
        pictures = GameNotice(**_public_facts(table), view=notice.view, pictures={animation: None}, only_pictures=True)
        change.post(table.channel, pictures)


def take_news(table: Table, view: Position, remarks: Sequence[Remark]) -> GameNotice:
    """A notice with the events and pictures that the chat has not had yet. The table then counts them as told."""
    pictures = _take_changed_pictures(table, view)
    notice = GameNotice(
        **_public_facts(table),
        view=GAMES[table.game].views.dump(view),
        remarks=list(remarks),
        news=table.news,
        news_cut=table.news_cut,
        pictures=pictures,
        facts={name: table.shown[name].facts for name in pictures},
    )
    table.clear_news()
    return notice


def _take_changed_pictures(table: Table, view: Position) -> dict[str, tuple[int, ...] | None]:
    """Once a phase: the pictures that have changed since they were last posted, each with its progress then."""
    if table.pictured_phase == view.round_and_phase:
        return {}
    table.pictured_phase = view.round_and_phase
    presenter = PRESENTERS[table.game]
    pictures = {}
    for name in presenter.posted(view):
        picture_type = presenter.pictures[name]
        facts = blake2b(repr(picture_type.facts(view)).encode(), digest_size=8).hexdigest()
        last = table.shown.get(name)
        if last is None or last.facts != facts:
            pictures[name] = last.progress if last else None
            table.shown[name] = Shown(facts=facts, progress=picture_type.progress(view))
    return pictures


def _tell_in_private(
    change: Change, table: Table, seat: Seat, is_reminder: bool = False, plan_stopped: bool = False
) -> None:
    player = table.players[seat]
    ask = table.ask_of(seat)
    if ask and player.user and player.preferences.direct:
        notice = Direct(
            table=table.id,
            channel=table.channel,
            server=table.server,
            title=table.title,
            language=player.preferences.language or player.language,
            ask=ask.id,
            is_reminder=is_reminder,
            plan_stopped=plan_stopped,
        )
        change.post(direct_channel(player.user), notice)
