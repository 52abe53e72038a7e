"""Putting what has happened at a table into the outboxes of its chats, as notices that are worded later."""

from collections.abc import Callable, Sequence
from typing import TypedDict

from bot.chat import direct_channel, is_direct_channel
from bot.documents.change import Change
from bot.documents.installed_sets import InstalledSets
from bot.documents.notices import (
    AnimationNotice,
    BoardNotice,
    CallNotice,
    Content,
    Direct,
    LobbyNotice,
    LostChat,
    PromptNotice,
    PromptUpdate,
    Remark,
    Reminder,
    ResultNotice,
    TableNotice,
    WelcomeBack,
)
from bot.documents.places import Place
from bot.documents.player import Player
from bot.documents.table import OpenAsk, Stage, Table
from bot.games import PRESENTERS
from bot.outbox.narrators import current_view
from engine.position import Position
from engine.registry import GAMES
from engine.types import Json, Seat


class _PublicFacts(TypedDict):
    table: str
    game: str
    title: str
    players: list[Player]
    asks: list[OpenAsk]
    hints: bool
    boards: list[int]
    call: int | None


def _public_facts(table: Table, place: Place) -> _PublicFacts:
    """What a notice for one chat may know of its table: no plans, drafts or preferences, and only its own users."""
    here = table.seats_in(place.channel)
    players = [
        Player(name=it.name, user=it.user if seat in here else None, robot=it.robot, colour=it.colour)
        for seat, it in enumerate(table.players)
    ]
    asks = [
        OpenAsk(id=ask.id, kind=ask.kind, seats=_among(table, place, ask.seats), unmentioned=ask.unmentioned)
        for ask in table.asks
    ]
    return {
        "table": table.id,
        "game": table.game,
        "title": place.title if is_direct_channel(place.channel) else "",
        "players": players,
        "asks": asks,
        "hints": table.hints,
        "boards": [board.id for board in table.story.boards],
        "call": table.call.id if table.call and _among(table, place, table.call.seats) else None,
    }


def _among(table: Table, place: Place, seats: Sequence[Seat]) -> list[Seat]:
    """Those of these seats that are asked in this chat."""
    here = table.seats_in(place.channel)
    return [seat for seat in seats if seat in here]


def _broadcast(change: Change, table: Table, notice: Callable[[_PublicFacts], Content]) -> None:
    for place in table.places:
        change.post(place.channel, notice(_public_facts(table, place)))


def announce(change: Change, table: Table, *remarks: Remark, proposal: int | None = None) -> None:
    _broadcast(change, table, lambda facts: TableNotice(**facts, remarks=list(remarks), proposal=proposal))


def announce_in(change: Change, table: Table, place: Place, *remarks: Remark) -> None:
    change.post(place.channel, TableNotice(**_public_facts(table, place), remarks=list(remarks)))


def say_goodbye(change: Change, table: Table, place: Place, remark: Remark) -> None:
    """The last post in a chat that no longer follows the table. Its buttons go, and its boards stay as they are."""
    facts = _public_facts(table, place)
    facts.update({"asks": [], "boards": [], "call": None})
    change.post(place.channel, TableNotice(**facts, remarks=[remark]))


def announce_absence(change: Change, table: Table, seat: Seat) -> None:
    remark = Remark(what="left the chat", who=table.names[seat])
    _broadcast(change, table, lambda facts: TableNotice(**facts, remarks=[remark], absent=seat))


def tell_of_lost_chat(change: Change, table: Table, place: Place, language: str | None, wider: str | None) -> None:
    """Tell its people wherever they may still be reached: in the `wider` chat around a topic, and in private.

    The table's other chats are offered a robot for each of them.
    """
    seats = [seat for seat in table.seats_in(place.channel) if table.players[seat].is_person]
    if wider:
        people = [_public_facts(table, place)["players"][seat] for seat in seats]
        change.post(wider, LostChat(table=table.id, title=place.title, language=language, players=people))
    for seat in seats:
        player = table.players[seat]
        assert player.user
        if not is_direct_channel(place.channel):
            own_language = player.preferences.language or player.language
            change.post(direct_channel(player.user), LostChat(table=table.id, title=place.title, language=own_language))
        remark = Remark(what="unreachable", who=player.name)
        for other in [it for it in table.places if it != place]:
            change.post(other.channel, TableNotice(**_public_facts(table, other), remarks=[remark], absent=seat))


async def lobby_notice(change: Change, table: Table, *remarks: Remark, place: Place | None = None) -> LobbyNotice:
    sets = list((await change.get(InstalledSets, table.game)).sets)
    facts = _public_facts(table, place or table.home)
    return LobbyNotice(**facts, options=table.options, sets=sets, remarks=list(remarks))


async def show_lobby(change: Change, table: Table, *remarks: Remark) -> None:
    for place in table.places:
        change.post(place.channel, await lobby_notice(change, table, *remarks, place=place))


async def tell(change: Change, table: Table, *remarks: Remark) -> None:
    """Tell every chat. A lobby does so in its own message, which a new chat gets too."""
    if table.stage is Stage.LOBBY:
        await show_lobby(change, table, *remarks)
    else:
        announce(change, table, *remarks)


async def remind(change: Change, table: Table, ask: OpenAsk, seats: list[Seat], nudger: str | None = None) -> None:
    clocks = await change.clocks(table)
    waited = int(change.running(table) - ask.since)
    for place in table.places:
        if here := _among(table, place, seats):
            deadlines = [it for seat in here if (it := clocks.deadline(ask, seat))]
            left = int(min(deadlines) - change.now) if deadlines else None
            facts = _public_facts(table, place)
            change.post(place.channel, Reminder(**facts, seats=here, waited=waited, left=left, nudger=nudger))
    for seat in seats:
        _tell_in_private(change, table, seat, is_reminder=True)


def open_board(change: Change, table: Table, view: Position) -> None:
    board = table.story.open_board(view.round, view.phase, table.log_length)
    _broadcast(change, table, lambda facts: BoardNotice(**facts, board=board))


def call_for_cards(change: Change, table: Table, round_number: int, seats: list[Seat]) -> None:
    for place in table.places:
        if here := _among(table, place, seats):
            change.post(place.channel, CallNotice(**_public_facts(table, place), round=round_number, seats=here))
    for seat in seats:
        _tell_in_private(change, table, seat, is_call=True)


def prompt(change: Change, table: Table, view: Position, ask: OpenAsk) -> None:
    """Queue a new ask's prompt where its players sit, and a private one for whoever wants that."""
    for place in table.places:
        if _among(table, place, ask.seats):
            change.post(place.channel, prompt_notice(change, table, place, view, ask))
        else:
            announce_in(change, table, place)  # without words: an answered prompt goes, and the board catches up
    for seat in ask.seats:
        if seat not in ask.unmentioned:
            _tell_in_private(change, table, seat)


def update_prompt(change: Change, table: Table, ask: OpenAsk) -> None:
    for place in table.places:
        if _among(table, place, ask.seats):
            change.post(place.channel, PromptUpdate(table=table.id, ask=ask.id))
        else:
            announce_in(change, table, place)
    for seat in ask.seats:
        _tell_in_private(change, table, seat, is_update=True)


def catch_up(change: Change, table: Table, place: Place, seat: Seat | None, with_board: bool) -> None:
    """For a chat that comes to a table in mid-game: the board, and the open question of the seat that came along."""
    if with_board and table.story.boards:
        change.post(place.channel, BoardNotice(**_public_facts(table, place), board=table.story.boards[-1]))
    if ask := table.ask_of(seat):
        view = current_view(table, None)
        change.post(place.channel, prompt_notice(change, table, place, view, ask))
    else:
        announce_in(change, table, place)  # without words, so that the board is filled in


def prompt_notice(change: Change, table: Table, place: Place, view: Position, ask: OpenAsk) -> PromptNotice:
    seats = _among(table, place, ask.seats)
    is_anyone_away = any(table.players[seat].away_until > change.running_at(table, seat) for seat in seats)
    return PromptNotice(
        **_public_facts(table, place),
        view=GAMES[table.game].views.dump(view),
        ask=ask.id,
        server=place.server,
        lessons=list(dict.fromkeys(lesson for seat in seats for lesson in ask.lessons.get(seat, []))),
        has_a_plan_stopped=bool(_among(table, place, ask.stopped_plans)),
        turn_clock=0 if is_anyone_away else table.turn_clock,
    )


def welcome_back(change: Change, table: Table, seat: Seat, view: Position, news: list[Json], rounds: list[int]) -> None:
    own = table.place_of(seat)
    notice = WelcomeBack(
        table=table.id,
        game=table.game,
        title=own.title,
        players=_public_facts(table, own)["players"],
        seat=seat,
        view=GAMES[table.game].views.dump(view),
        news=news,
        rounds=rounds,
        was_ended=table.stage is Stage.ENDED,
    )
    change.post(own.channel, notice)
    for place in table.places:
        if place != own and table.is_live:
            announce_in(change, table, place, Remark(what="holiday over", who=table.names[seat]))


def invite(change: Change, table: Table, seat: Seat, to_plan: str) -> None:
    _tell_in_private(change, table, seat, invitation=to_plan)


def result(
    change: Change, table: Table, view: Position, remarks: Sequence[Remark], ratings: dict[Seat, tuple[int, int]]
) -> None:
    """Queue the result. The animation has a post of its own, so that the result never waits for it."""
    if not table.story.boards:
        open_board(change, table, view)
    dumped = GAMES[table.game].views.dump(view)
    _broadcast(change, table, lambda facts: ResultNotice(**facts, view=dumped, remarks=list(remarks), ratings=ratings))
    if PRESENTERS[table.game].animation:
        _broadcast(change, table, lambda facts: AnimationNotice(**facts, view=dumped))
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
    """Queue a private message, if the player wants private messages and does not sit in that chat."""
    player, place = table.players[seat], table.place_of(seat)
    sits_in_private = place.server == player.user or is_direct_channel(place.channel)
    if not (player.user and player.is_person and player.preferences.direct) or sits_in_private:
        return
    ask = table.ask_of(seat)
    notice = Direct(
        table=table.id,
        channel=place.channel,
        server=place.server,
        title=place.title,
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
