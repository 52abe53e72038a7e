"""A finished game's review: working it out, and playing on from one of its positions."""

import logging
from contextlib import suppress
from random import Random
from typing import Any

from bot.chat import User
from bot.documents.change import Change
from bot.documents.chat import Chat
from bot.documents.log import Entry, Source
from bot.documents.notices import ChancesNotice, Remark
from bot.documents.player import Player
from bot.documents.review import Finding, GameReview
from bot.documents.stored import UnreadableDocument
from bot.documents.table import Stage, Table
from bot.store import Job, StoreError
from bot.tables import history, lobby, refusals, transfer
from bot.tables.loading import record_of, snapshot
from bot.tables.names import seat_name
from bot.tables.play import Play
from bot.tables.seats import player_for
from bot.workers.robot_pool import RobotPool
from engine import write_record
from engine.robots.strategies import HARD

log = logging.getLogger(__name__)


async def work_out(change: Change, job: Job, robot_pool: RobotPool) -> None:
    """Review a finished table, unless that has been done. After a fault, only `/review` has it tried again."""
    change.pending.due.append((job, None))
    with suppress(UnreadableDocument):
        stored = await change.store.read(Table.key(job.key))
        if stored.body and (finished := Table.load(stored.body)).stage is Stage.FINISHED and finished.review is None:
            review = await _review_or_none(change, finished, robot_pool)
            table = await change.find(Table, job.key)  # read for change only now, since it may have changed meanwhile
            if table and table.review is None:
                table.review = review
                table.has_review_failed = review is None
                for channel in table.channels:
                    change.post(channel, ChancesNotice(table=table.id))
    await change.commit()


async def _review_or_none(change: Change, table: Table, robot_pool: RobotPool) -> GameReview | None:
    try:
        stored = await snapshot(change.store, Table.key(table.id))
        return await _review(*stored, robot_pool) if stored else None
    except StoreError:
        raise
    except Exception:
        log.exception("Cannot review table %s", table.id)
        return None


async def _review(table: Table, entries: list[Entry], robot_pool: RobotPool) -> GameReview:
    places = [place for place, entry in enumerate(entries) if entry.is_move]
    excused = {number for number, place in enumerate(places) if not _is_players_own(table, place, entries[place])}
    found = await robot_pool.review(record_of(table, entries), excused)
    assert found.final_shares
    return GameReview(
        chances=[*found.chances, found.final_shares],
        decisions={
            seat: [Finding(entry=places[it.move], other=it.other, lead=it.lead) for it in findings]
            for seat, findings in enumerate(found.findings)
            if findings
        },
    )


def _is_players_own(table: Table, place: int, entry: Entry) -> bool:
    """Nobody is judged by what the rules, the clock or a robot did, nor by the moves that led up to a practice game."""
    player = table.players[entry.seat]
    if player.user is None or place < player.first_entry:
        return False
    return not table.is_practice if entry.source is None else entry.source in (Source.HAND, Source.PLAN)


def require_finished(table: Table) -> None:
    if table.stage is not Stage.FINISHED:
        raise refusals.NoReviewYet


async def practise(
    play: Play, entry: int, user: User, chat: Chat, title: str, server: str | None, random: Random
) -> Play:
    """Open a table in this chat at the moment before an entry of the log, with robots in all other seats."""
    old, change = play.table, play.change
    *earlier, moment = (await history.moments(play))[: entry + 1]
    moves = [(it.entry.seat, it.entry.do) for it in earlier if it.entry.do]
    state = _with_unseen_dealt_anew(play, moment.before, moves, random)
    table = await lobby.open_table(change, chat, old.game, old.options, title=title, server=server, random=random)
    own = await player_for(change, table, user)
    own.colour = old.players[moment.entry.seat].colour
    unused_first = sorted(lobby.ROBOT_NAMES, key=lambda name: name in old.names)
    for seat, player in enumerate(old.players):
        if seat == moment.entry.seat:
            table.players.append(own)
        else:
            taken = [own.name, *table.names]
            name = player.name if player.user is None else next(it for it in unused_first if it not in taken)
            table.players.append(Player(name=seat_name(name, taken), robot=player.robot or HARD, colour=player.colour))
    table.stage = Stage.PLAYING
    table.asks = []
    table.was_imported = True
    table.is_practice = True
    for seat, move in moves:
        change.log(table, Entry(seat=seat, do=move))
    practice = Play(change, table, state)
    await practice.save(Remark(what="practice", who=own.name, number=state.round))
    return practice


def _with_unseen_dealt_anew(play: Play, state: Any, moves: list[tuple[int, str]], random: Random) -> Any:
    """Whoever practises has seen how the cards fell, which nobody had at the time."""
    names = [str(seat) for seat in range(len(state.order))]
    record = play.game.record(play.game.forget_unreached(state), names, moves, for_players=True)
    return transfer.read_game(write_record(record).encode(), lobby.new_seed(random)).state
