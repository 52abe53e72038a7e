"""Putting what has happened at a table into its chat's outbox, as notices that are worded later."""

from collections.abc import Sequence
from typing import TypedDict

from bot.chat import direct_channel
from bot.documents.change import Change
from bot.documents.chat import Chat
from bot.documents.installed_sets import InstalledSets
from bot.documents.notices import (
    AnimationNotice,
    BoardNotice,
    CallNotice,
    Direct,
    LobbyNotice,
    LostChat,
    PromptNotice,
    PromptUpdate,
    Remark,
    Reminder,
    ResultNotice,
    TableNotice,
)
from bot.documents.table import OpenAsk, Player, Table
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
    boards: list[int]
    call: int | None


def _public_facts(table: Table) -> _PublicFacts:
    """What a notice may know of its table: no plans, drafts or preferences."""
    players = [Player(name=it.name, user=it.user, robot=it.robot, colour=it.colour) for it in table.players]
    asks = [OpenAsk(id=ask.id, kind=ask.kind, seats=ask.seats, unmentioned=ask.unmentioned) for ask in table.asks]
    return {
        "table": table.id,
        "game": table.game,
        "players": players,
        "asks": asks,
        "hints": table.hints,
        "boards": [board.id for board in table.story.boards],
        "call": table.call.id if table.call and table.call.seats else None,
    }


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


def open_board(change: Change, table: Table, view: Position) -> None:
    board = table.story.open_board(view.round, view.phase, table.log_length)
    change.post(table.channel, BoardNotice(**_public_facts(table), board=board))


def call_for_cards(change: Change, table: Table, round_number: int, seats: list[Seat]) -> None:
    change.post(table.channel, CallNotice(**_public_facts(table), round=round_number, seats=seats))
    for seat in seats:
        _tell_in_private(change, table, seat, is_call=True)


def prompt(change: Change, table: Table, view: Position, ask: OpenAsk) -> None:
    """Queue a new ask's prompt, and a private one for whoever wants that."""
    change.post(table.channel, prompt_notice(change, table, view, ask))
    for seat in ask.seats:
        if seat not in ask.unmentioned:
            _tell_in_private(change, table, seat)


def update_prompt(change: Change, table: Table, ask: OpenAsk) -> None:
    change.post(table.channel, PromptUpdate(table=table.id, ask=ask.id))
    for seat in ask.seats:
        _tell_in_private(change, table, seat, is_update=True)


def prompt_notice(change: Change, table: Table, view: Position, ask: OpenAsk) -> PromptNotice:
    is_anyone_away = any(table.players[seat].away_until > change.running for seat in ask.seats)
    return PromptNotice(
        **_public_facts(table),
        view=GAMES[table.game].views.dump(view),
        ask=ask.id,
        server=table.server,
        lessons=list(dict.fromkeys(lesson for seat in ask.seats for lesson in ask.lessons.get(seat, []))),
        has_a_plan_stopped=bool(ask.stopped_plans),
        turn_clock=0 if is_anyone_away else table.turn_clock,
    )


def invite(change: Change, table: Table, seat: Seat, to_plan: str) -> None:
    _tell_in_private(change, table, seat, invitation=to_plan)


def result(
    change: Change, table: Table, view: Position, remarks: Sequence[Remark], ratings: dict[Seat, tuple[int, int]]
) -> None:
    """Queue the result. The animation has a post of its own, so that the result never waits for it."""
    if not table.story.boards:
        open_board(change, table, view)
    dumped = GAMES[table.game].views.dump(view)
    change.post(
        table.channel, ResultNotice(**_public_facts(table), view=dumped, remarks=list(remarks), ratings=ratings)
    )
    if PRESENTERS[table.game].animation:
        change.post(table.channel, AnimationNotice(**_public_facts(table), view=dumped))
    for seat in range(len(table.players)):
        _tell_in_private(change, table, seat, is_result=True)


def _tell_in_private(
    change: Change,
    table: Table,
    seat: Seat,
    *,
    is_reminder: bool = False,
    is_update: bool = False,
    is_call: bool = False,
    is_result: bool = False,
    invitation: str | None = None,
) -> None:
    """Queue a private message, if the player wants private messages and the table is not in that chat."""
    player = table.players[seat]
    if not (player.user and player.is_person and player.preferences.direct) or table.server == player.user:
        return
    ask = table.ask_of(seat)
    notice = Direct(
        table=table.id,
        channel=table.channel,
        server=table.server,
        title=table.title,
        language=player.preferences.language or player.language,
        ask=ask.id if ask else 0,
        plan_stopped=ask is not None and seat in ask.stopped_plans,
        is_reminder=is_reminder,
        is_update=is_update,
        is_call=is_call,
        is_result=is_result,
        invitation=invitation,
    )
    change.post(direct_channel(player.user), notice)
