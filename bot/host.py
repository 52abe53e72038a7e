"""The bot behind the adapters: it handles requests and their faults, and runs the background job queues."""

import asyncio
import logging
import time
from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from random import Random, SystemRandom
from typing import TypeVar

from bot.chat import CommandHelp, Reply, ReplyKind, Request, Suggestion, User, direct_channel, platform_of
from bot.commands import board
from bot.commands.apologies import apology_for
from bot.commands.context import Command, CommandError, Context
from bot.commands.dispatch import COMMANDS, completions, dispatch
from bot.commands.posting_trouble import posting_trouble
from bot.commands.which_language import translator_for
from bot.commands.which_table import named_table, tables_for
from bot.documents.change import Change
from bot.documents.chat import Chat
from bot.documents.delivery import Delivery
from bot.documents.jobs import (
    ANY_PLATFORM,
    board_queue,
    hard_robot_queue,
    post_queue,
    review_queue,
    season_queue,
    work_queue,
)
from bot.documents.notices import Greeting
from bot.documents.person import Person
from bot.documents.table import Table
from bot.documents.uptime import Uptime
from bot.durations import DAY
from bot.languages import language_named, translator
from bot.outbox.live_board import keep_boards_current
from bot.outbox.sending import deliver
from bot.platforms import Platform
from bot.seasons.rounds import SeasonJob
from bot.store import Commit, Conflict, Job, Query, Store, StoreError
from bot.tables import absence, erasure, moving, reviews, seats
from bot.tables.due_work import do_due_work, play_hard_robot
from bot.tables.links import Links, signing_secret
from bot.tables.pausing import note_activity
from bot.tables.play import move_on_if_stalled
from bot.throttle import REQUESTS, WITHIN, Throttle
from bot.workers.drawing_pool import DrawingPool, drawn
from bot.workers.job_queue import JobQueues
from bot.workers.robot_pool import RobotPool
from bot.workers.uptime import Heartbeats

T = TypeVar("T")

LOGINS_A_DAY = 500
PAUSE_AFTER_MANY_LOGINS = DAY / 450
"""At this pace, the logins of a day fall below that limit again."""
ATTEMPTS = 20
PAUSE_AFTER_CONFLICT = 0.005
"""The most seconds by which the wait grows with each lost race."""
GIVEN_UP_KEPT = 1000
STORE_RETRIES = (0.1, 0.4, 1.0)
"""The seconds to wait before each new attempt, while the store does not answer."""
PATIENT_RETRIES = (*STORE_RETRIES, 1, 1, 1, 1, 2, 2)
JOBS_AT_ONCE_IN_A_QUEUE = 200
SEASONS_AT_ONCE = 4
BOARDS_AT_ONCE = 20
"""More would only wait to be drawn, and grow stale meanwhile."""

log = logging.getLogger(__name__)


class Host:
    def __init__(
        self,
        store: Store,
        clock: Callable[[], float] = time.time,
        random: Random | None = None,
        throttled: bool = True,
        drawing_pool: DrawingPool | None = None,
        robot_pool: RobotPool | None = None,
        has_open_tables: bool = True,
        reviews_games: bool = True,
    ) -> None:
        self._store = store
        self.clock = clock
        self._random = random or SystemRandom()
        self._throttle = Throttle() if throttled else None
        self._queues = JobQueues(store, clock)
        self._platforms: dict[str, Platform] = {}
        self._given_up: deque[str] = deque(maxlen=GIVEN_UP_KEPT)
        """Requests that got an apology, which the store could not note. They must not count if they come again."""
        self._heartbeats = Heartbeats(store, clock, self._platforms)
        self.drawing_pool = drawing_pool or DrawingPool()
        self._robot_pool = robot_pool or RobotPool()
        self._has_open_tables = has_open_tables
        self._reviews_games = reviews_games
        self._links: Links | None = None

    async def offer_page(self, url: str) -> Links:
        """Have the chats lead to a board page at this address. This comes before any platform is attached."""
        self._links = Links(url, await self.transact(signing_secret))
        return self._links

    @property
    def _commands(self) -> list[Command]:
        """Without a page, `/board` only says so, and is in no menu."""
        return [it for it in COMMANDS if self._links or it is not board.COMMAND]

    def attach(self, platform: Platform) -> None:
        """Take on a platform's posts and due work, and help with the tables that span platforms."""

        async def post(job: Job, holder: str) -> None:
            await deliver(self._change(), job, holder, platform, self.drawing_pool, self.clock)

        async def edit(job: Job, holder: str) -> None:
            await keep_boards_current(self._change(), job, holder, platform, self.drawing_pool)

        async def run_season(job: Job, holder: str) -> None:
            await self.transact(SeasonJob(job, platform, self._random).attempt)

        platform.page_url = self._links.url if self._links else None
        self._serve_tables(platform.name)
        self._queues.add(post_queue(platform.name), post, JOBS_AT_ONCE_IN_A_QUEUE)
        self._queues.add(board_queue(platform.name), edit, BOARDS_AT_ONCE, may_repeat=True)
        self._queues.add(season_queue(platform.name), run_season, SEASONS_AT_ONCE)
        if not self._platforms and not platform.is_local:
            self._serve_tables(ANY_PLATFORM)
        self._platforms[platform.name] = platform

    def _serve_tables(self, platform: str) -> None:
        async def work(job: Job, holder: str) -> None:
            await do_due_work(self._change(), job, self._robot_pool)

        async def think(job: Job, holder: str) -> None:
            await play_hard_robot(self._change(), job, self._robot_pool)

        async def review(job: Job, holder: str) -> None:
            await reviews.work_out(self._change(), job, self._robot_pool)

        self._queues.add(work_queue(platform), work, JOBS_AT_ONCE_IN_A_QUEUE)
        self._queues.add(hard_robot_queue(platform), think, self._robot_pool.hard_at_once + 1)
        if self._reviews_games:
            self._queues.add(review_queue(platform), review, most_at_once=1, may_repeat=True)

    async def serve(self) -> None:
        try:
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(self._queues.serve())
                tasks.create_task(self._heartbeats.keep_up())
        finally:
            self.drawing_pool.close()
            self._robot_pool.close()

    def _change(self) -> Change:
        return Change(self._store, self.clock(), self._heartbeats.downtime)

    async def pace_login(self, platform: str) -> None:
        """Wait, if there have been many logins today. Discord resets a token at 1,000, which a crash loop reaches."""
        logins = 0

        async def count(change: Change) -> None:
            nonlocal logins
            uptime = await change.get(Uptime, platform)
            uptime.logins = [*(it for it in uptime.logins if it > change.now - DAY), int(change.now)]
            logins = len(uptime.logins)

        await self._change_unasked(platform, count)
        if logins > LOGINS_A_DAY:
            log.warning("%s logins to %s within a day: waiting before the next", logins, platform)
            await asyncio.sleep(PAUSE_AFTER_MANY_LOGINS)

    async def catch_up(self) -> None:
        """Do everything that is due, and return. The terminal and tests use this in place of `serve`."""
        await self._queues.drain()

    def commands(self, language: str | None = None) -> list[CommandHelp]:
        say = translator(language_named(language))
        return [
            CommandHelp(
                it.name,
                str(say(it.summary)),
                (it.argument[0], str(say(it.argument[1]))) if it.argument else None,
                completes=it.complete is not None,
                file=str(say("A record, for import")) if it.takes_file else None,
            )
            for it in self._commands
            if it.listed
        ]

    async def handle(self, request: Request) -> Reply:
        written_at = self.clock() - request.age
        is_allowed = True
        if self._throttle and request.user:
            is_allowed = self._throttle.allows(request.user.id, self.clock())
        try:
            return await self.transact(
                lambda change: self._answer(change, request, written_at, is_allowed), request.patient
            )
        except Exception as fault:
            if isinstance(fault, StoreError):
                self._given_up.append(request.id)
            return apology_for(request, fault)

    async def transact(self, attempt: Callable[[Change], Awaitable[T]], patient: bool = True) -> T:
        """Try again from fresh documents after a lost race, and a few times if the store does not answer."""
        pauses = list(PATIENT_RETRIES if patient else STORE_RETRIES)
        for tries in range(ATTEMPTS):
            try:
                outcome = await attempt(self._change())
            except Conflict:
                await asyncio.sleep(SystemRandom().uniform(0, PAUSE_AFTER_CONFLICT * tries))
            except StoreError:
                if not pauses:
                    raise
                await asyncio.sleep(pauses.pop(0))
            else:
                return outcome
        raise StoreError("too many changes at once")

    async def _answer(self, change: Change, request: Request, written_at: float, is_allowed: bool) -> Reply:
        was_handled = await _read_ahead(change, request)
        context = await self._context(change, request, written_at)
        say = context.say
        if was_handled or request.id in self._given_up:
            return Reply(
                [say("That has reached me already. /status shows where things stand.")], kind=ReplyKind.RECEIPT
            )
        former_table = context.chat.table
        try:
            if not is_allowed:
                raise CommandError(
                    say("Too fast: at most {n} requests in {s} seconds. Try again shortly.", n=REQUESTS, s=WITHIN)
                )
            if context.table_or_none and await move_on_if_stalled(change, context.table_or_none):
                await change.commit()  # even if the request is refused
            reply = await dispatch(context)
        except CommandError as error:
            # Delivered again after a restart, a refused move might be legal by then. It must stay refused.
            with suppress(Conflict):
                await self._store.commit(Commit(request=request.id), change.now)
            return error.reply
        if context.table_or_none and change.alters(context.table_or_none):
            note_activity(change, context.table_or_none)
        if trouble := await posting_trouble(context, has_opened_a_table=context.chat.table != former_table):
            reply = replace(reply, lines=[*reply.lines, trouble])
        await change.commit(request.id)
        return reply

    async def _context(self, change: Change, request: Request, written_at: float) -> Context:
        chat = await change.chat(request.channel)
        tables = await tables_for(change, chat, request)
        if request.direct and request.user:
            await erasure.remember_private_chat(change, request.user.id, chat.id)
        if request.may_pin is not None and chat.table:
            chat.may_pin = request.may_pin
        if request.chat_language:
            chat.guess_language(language_named(request.chat_language))
        for table in tables:
            if request.user:
                seats.follow_name(table, request.user, chat.id if request.has_local_names else None)
        return Context(
            request=request,
            say=await translator_for(change, request, chat, tables[0] if tables else None),
            change=change,
            chat=chat,
            tables=tables,
            commands=self._commands,
            platform=self._platforms.get(platform_of(request.channel)),
            drawing_pool=self.drawing_pool,
            robot_pool=self._robot_pool,
            random=self._random,
            written_at=written_at,
            links=self._links,
            has_open_tables=self._has_open_tables,
        )

    async def finish(self, reply: Reply) -> Reply:
        return await drawn(reply)

    async def awaited(self, channel: str) -> list[User]:
        change = Change(self._store, self.clock())
        tables = await tables_for(change, await change.chat(channel), Request(id="", channel=channel, user=None))
        players = [table.players[seat] for table in tables for seat in table.asked_seats]
        return [User(player.user, player.name) for player in players if player.user and player.is_person]

    async def language(self, channel: str) -> str | None:
        return (await Change(self._store, self.clock()).chat(channel)).language

    async def suggest(self, request: Request) -> list[Suggestion]:
        try:
            context = await self._context(Change(self._store, self.clock()), request, self.clock())
            return completions(context, request.command, request.text)
        except Exception:
            log.exception("Cannot complete /%s in %s", request.command, request.channel)
            return []

    async def greet(self, channel: str, language: str | None = None) -> None:
        async def post(change: Change) -> None:
            if (chat := await change.chat(channel)).table is None:
                chat.guess_language(language_named(language))
                change.post(chat.id, Greeting())

        await self._change_unasked(channel, post)
        await self.note_reopened(channel)

    async def note_reopened(self, channel: str) -> None:
        await self._change_unasked(channel, lambda change: moving.note_reopened(change, channel))

    async def follow(self, channel: str, new_channel: str) -> None:
        await self._change_unasked(channel, lambda change: change.follow(channel, new_channel))

    async def note_closed(self, channel: str) -> None:
        await self._change_unasked(channel, lambda change: moving.note_closed(change, channel))

    async def note_departure(self, server: str, user: str) -> None:
        await self._change_unasked(server, lambda change: absence.note_departure(change, server, user))

    async def _change_unasked(self, channel: str, make: Callable[[Change], Awaitable[None]]) -> None:
        """Commit a change that nobody asked for. A fault is only logged, since there is nobody to apologise to."""

        async def attempt(change: Change) -> None:
            await make(change)
            await change.commit()

        try:
            await self.transact(attempt)
        except StoreError as error:
            log.error("Cannot update the chat %s, since the store does not answer: %s", channel, error)
        except Exception:
            log.exception("Cannot update the chat %s", channel)


async def _read_ahead(change: Change, request: Request) -> bool:
    """Fetch in one round trip what a request is likely to need. Returns whether it has been handled before."""
    keys = [Chat.key(request.channel), Delivery.key(request.channel)]
    if request.user:
        keys.append(Person.key(request.user.id))
    if request.user and request.direct:
        keys.append(Delivery.key(direct_channel(request.user.id)))
    if table := named_table(request):
        keys.append(Table.key(table))
    [was_handled] = (await change.fetch(Query(documents=keys, requests=[request.id]))).are_handled
    return was_handled
