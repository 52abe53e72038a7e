"""A season's job: it opens each round's tables one by one, announces them, and goes on when all are over."""

import logging
import math
from dataclasses import dataclass
from random import Random

from bot.chat import User
from bot.documents.change import Change
from bot.documents.chat import Chat
from bot.documents.notices import Remark
from bot.documents.player import Player
from bot.documents.season import Entrant, Pairing, Participation, Season
from bot.documents.stored import UnreadableDocument
from bot.documents.table import Table
from bot.languages import translator
from bot.platforms import BadMessage, Moved, Platform, SendError, Throttled, Unreachable
from bot.seasons import organising
from bot.store import Job
from bot.tables import guests, lobby, refusals
from bot.tables.names import seat_name
from bot.tables.seats import player_for
from engine.registry import GAMES
from engine.robots.strategies import NORMAL

SECONDS_BETWEEN_STEPS = 5
"""A table opens with some 25 messages, and Telegram takes 30 a second in all."""
RETRY_AFTER_FAULT = 60
RETRY_UNREADABLE = 3600

log = logging.getLogger(__name__)


@dataclass
class SeasonJob:
    job: Job
    platform: Platform
    random: Random
    _thread: tuple[str, str] | None = None
    """The title and the channel of the thread that was opened, which a lost race must not open again."""

    async def attempt(self, change: Change) -> None:
        """Do one step, and commit it."""
        try:
            season = await change.find(Season, self.job.key)
        except UnreadableDocument as error:
            log.error("Season %s cannot be opened: %s", self.job.key, error)
            change.pending.due.append((self.job, change.now + RETRY_UNREADABLE))
        else:
            change.pending.due.append((self.job, None))
            if season:
                pause = await self._step(change, season) if season.has_work else 0
                # Always a change, so that the next due time is written and version-checked too.
                season.next_step_at = max(change.now + pause, math.nextafter(season.next_step_at, math.inf))
        await change.commit()

    async def _step(self, change: Change, season: Season) -> float:
        """Returns the seconds until the next step."""
        if season.unopened:
            return await self._open_next(change, season, season.unopened[0])
        if season.rounds_announced < len(season.rounds):
            season.rounds_announced = len(season.rounds)
            organising.tell(change, season, "round", len(season.rounds))
        elif len(season.rounds) < season.settings.rounds and len(season.playing) >= organising.FEWEST_ENTRANTS:
            organising.tell(change, season, "standings", len(season.rounds))
            organising.draw_round(season, self.random)
        else:
            await organising.end(change, season)
        return SECONDS_BETWEEN_STEPS

    async def _open_next(self, change: Change, season: Season, pairing: Pairing) -> float:
        drawn = [season.entrants[number] for number in pairing.entrants]
        people = [entrant for entrant in drawn if entrant.participation is Participation.PLAYING]
        if not people:
            pairing.is_over = True
            return 0
        home = await change.get(Chat, season.home.channel)
        title = _title(season, pairing, home.language)
        fits_in_threads = season.has_threads and len(season.rounds[-1]) <= self.platform.most_threads
        try:
            if fits_in_threads and not all(entrant.is_guest for entrant in people):
                pairing.thread = await self._open_thread(home, title)
        except SendError as error:
            log.warning("Cannot open a thread in %s yet: %r", home.id, error)
            return error.seconds if isinstance(error, Throttled) else RETRY_AFTER_FAULT
        table = await _open_table(change, season, pairing, people[0], title, self.random)
        await _seat_and_start(change, season, pairing, table, self.random)
        return max(SECONDS_BETWEEN_STEPS, self.platform.seconds_between_threads if pairing.thread else 0)

    async def _open_thread(self, home: Chat, title: str) -> str | None:
        """`None` where the bot may not open one. Raises `SendError` where it may work later."""
        if self._thread is None or self._thread[0] != title:
            try:
                self._thread = title, await self.platform.open_thread(home.current_id, title)
            except (BadMessage, Moved, Unreachable) as error:
                log.info("No thread can be opened in %s, so a table is played in private: %r", home.id, error)
                return None
        return self._thread[1]


def _title(season: Season, pairing: Pairing, language: str | None) -> str:
    place = {"season": season.number, "round": len(season.rounds), "table": season.rounds[-1].index(pairing) + 1}
    say = translator(language)
    return str(say("Season {season}, round {round}, table {table}", **place))


def _user(entrant: Entrant, channel: str | None = None) -> User:
    assert entrant.user
    return User(entrant.user, entrant.name, entrant.language, channel)


async def _open_table(
    change: Change, season: Season, pairing: Pairing, first: Entrant, title: str, random: Random
) -> Table:
    """The table's home is its thread, or else the private chat of its first player."""
    game, options = season.settings.game, season.settings.options_of(len(season.rounds))
    if pairing.thread:
        thread = await lobby.thread_of(change, await change.get(Chat, season.home.channel), pairing.thread)
        try:
            return await lobby.open_table(
                change, thread, game, options, title=title, server=season.home.server, random=random
            )
        except refusals.TooManyTables:
            pairing.thread = None
    private_chat = await guests.private_chat(change, _user(first))
    return await lobby.open_table(change, private_chat, game, options, title=title, server=None, random=random)


async def _seat_and_start(change: Change, season: Season, pairing: Pairing, table: Table, random: Random) -> None:
    """The game draws its opening order by seats, so people are seated to fit that."""
    table.season = season.id
    table.turn_clock = season.settings.turn_clock
    table.hints = season.settings.has_hints
    state = GAMES[table.game].start(len(pairing.entrants), table.options, lobby.new_seed(random))
    pairing.table = table.id
    pairing.seats = list(state.order)
    for _, number in sorted(zip(pairing.seats, pairing.entrants, strict=True)):
        entrant = season.entrants[number]
        if entrant.participation is not Participation.PLAYING:  # they have dropped out since the draw
            name = seat_name(lobby.ROBOT_NAMES[len(table.players)], table.names)
            table.players.append(Player(name=name, robot=NORMAL))
        elif pairing.thread and not entrant.is_guest:
            table.players.append(await player_for(change, table, _user(entrant)))
        else:
            place = await guests.admit_in_private(change, table, _user(entrant))
            table.players.append(await player_for(change, table, _user(entrant, place.channel)))
    await lobby.start_from(change, table, state, None, Remark(what="season", who=""), Remark(what="begun", who=""))
