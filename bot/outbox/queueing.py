"""Putting what has happened into the outbox."""

from hashlib import blake2b
from typing import TYPE_CHECKING, Any

from bot.chat import direct_channel
from bot.documents import due_times
from bot.documents.change import Change
from bot.documents.notices import Direct, GameNotice, Remark, Reminder, TableNotice
from bot.documents.person import Person
from bot.documents.table import OpenAsk, Player, Shown, Stage, Table
from engine.refusals import Refusal
from engine.types import Seat

if TYPE_CHECKING:
    from bot.tables.play import Play


def about(table: Table) -> dict[str, Any]:
    """What a post may know of its table: no plans, drafts or preferences."""
    players = [Player(name=it.name, user=it.user, robot=it.robot, colour=it.colour) for it in table.players]
    asks = [OpenAsk(id=ask.id, kind=ask.kind, seats=ask.seats) for ask in table.asks]
    return {"table": table.id, "game": table.game, "players": players, "asks": asks, "hints": table.hints}


def announce(change: Change, table: Table, *remarks: Remark, proposal: int | None = None) -> None:
    change.post(table.channel, TableNotice(**about(table), remarks=list(remarks), proposal=proposal))


def close(table: Table, stage: Stage) -> None:
    """The table asks nothing more, and keeps no secrets that it no longer needs."""
    table.stage, table.has_work, table.proposal = stage, False, None
    table.cancel_asks(table.asks)
    if stage in (Stage.FINISHED, Stage.ENDED):
        table.undo, table.intents, table.plans, table.played, table.offers = None, {}, {}, {}, {}


def end(change: Change, table: Table, who: str) -> None:
    close(table, Stage.ENDED)
    announce(change, table, Remark(what="ended", who=who))


def remind(change: Change, table: Table, ask: OpenAsk, seats: list[Seat], nudger: str | None = None) -> None:
    deadlines = [it for seat in seats if (it := due_times.deadline(table, ask, seat, change.downtime))]
    left, waited = int(min(deadlines) - change.now) if deadlines else None, int(change.running - ask.since)
    change.post(table.channel, Reminder(**about(table), seats=seats, waited=waited, left=left, nudger=nudger))
    for seat in seats:
        _tell_directly(change, table, seat, is_reminder=True)


def _tell_directly(change: Change, table: Table, seat: Seat, **facts: bool) -> None:
    player = table.players[seat]
    if player.user and player.preferences.direct:
        notice = Direct(
            table=table.id,
            channel=table.channel,
            server=table.server,
            title=table.title,
            language=player.preferences.language or player.language,
            **facts,
        )
        change.post(direct_channel(player.user), notice)


async def prompt(play: "Play", remarks: tuple[Remark, ...], ask: OpenAsk) -> None:
    table = play.table
    stopped = [seat for seat in ask.seats if isinstance(play.planned(seat), Refusal)]
    offers = {seat: (step, hails) for seat, hails in table.offers.items() if (step := next_to_plan(play, seat))}
    told = [*ask.seats, *(seat for seat, (_, hails) in offers.items() if hails)]
    played = {seat: table.played.pop(seat) for seat in told if seat in table.played}
    explain = await _is_new_to_any(play, ask)
    table.offers = {}
    _tell_news(play, remarks, asking=ask.seats, stopped=stopped, offers=offers, played=played, explain=explain)
    for seat in ask.seats:
        _tell_directly(play.change, table, seat, plan_stopped=seat in stopped)


def next_to_plan(play: "Play", seat: Seat) -> str | None:
    """What a person could plan now. Alone among robots, nobody waits and nothing is offered."""
    table = play.table
    if len(table.people) < 2 or not table.players[seat].is_person or table.ask_of(seat) or play.turn is None:
        return None
    return play.planning.next_to_plan(play.state, seat, play.plan(seat))


def result(play: "Play", remarks: tuple[Remark, ...], ratings: dict[Seat, tuple[int, int]]) -> None:
    """The animation has a post of its own, so that the result never waits for it."""
    _tell_news(play, remarks, ratings=ratings)
    if play.presenter.animation:
        _post(play, pictures={play.presenter.animation: None}, only_pictures=True)


async def _is_new_to_any(play: "Play", ask: OpenAsk) -> bool:
    is_new, kind = False, f"{play.game.id}:{ask.kind}"
    for user in (play.table.players[seat].user for seat in ask.seats):
        assert user
        if kind not in (person := await play.change.get(Person, user)).explained:
            person.explained.append(kind)
            is_new = True
    return is_new


def _post(play: "Play", **content: Any) -> None:
    view = play.game.views.dump(play.game.view(play.state, None))
    play.change.post(play.table.channel, GameNotice(**about(play.table), view=view, **content))


def _tell_news(play: "Play", remarks: tuple[Remark, ...], **content: Any) -> None:
    table = play.table
    pictures = _changed_pictures(play)
    facts = {name: table.shown[name].facts for name in pictures}
    _post(play, remarks=remarks, news=table.news, news_cut=table.news_cut, pictures=pictures, facts=facts, **content)
    table.news, table.news_cut = [], False


def _changed_pictures(play: "Play") -> dict[str, tuple[int, ...] | None]:
    """After each phase, those that have changed since they were last posted."""
    table, presenter, view = play.table, play.presenter, play.game.view(play.state, None)
    if table.pictured_phase == (round_and_phase := view.round_and_phase):
        return {}
    table.pictured_phase = round_and_phase
    pictures = {}
    for name in presenter.posted(view):
        picture_type, last = presenter.pictures[name], table.shown.get(name)
        facts = blake2b(repr(picture_type.facts(view)).encode(), digest_size=8).hexdigest()
        if last is None or last.facts != facts:
            pictures[name] = last.progress if last else None
            table.shown[name] = Shown(facts=facts, progress=picture_type.progress(view))
    return pictures
