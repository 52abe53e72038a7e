"""`/league tables`: how each table of a round stands, and the organiser's rulings on one."""

from dataclasses import dataclass

from bot.chat import Reply, ReplyKind
from bot.commands.context import CommandError, Context
from bot.commands.league import access
from bot.commands.league.paging import page_of
from bot.documents.season import Pairing, Season
from bot.documents.standings import PlacesByTable, places_at, read_results
from bot.documents.table import Stage, Table
from bot.durations import duration
from bot.games.panels import in_rows
from bot.games.presenter import Choice
from bot.outbox import season_post
from bot.outbox.buttons import keyboard
from bot.outbox.season_post import season_button
from bot.seasons import rulings
from bot.tables import moving
from bot.text import Line, Quoted, joined, line


async def show_round(context: Context, season: Season, round_number: int | None, page: int) -> Reply:
    """The tables that have waited longest come first."""
    say, change = context.say, context.change
    round_number = round_number or len(season.rounds)
    if not 1 <= round_number <= len(season.rounds):
        raise CommandError(say("No such round has been drawn."))
    pairings = season.rounds[round_number - 1]
    await change.read_ahead(Table.key(it.table) for it in pairings if it.table and not it.is_over)
    tables = {number: await rulings.running_table(change, pairing) for number, pairing in enumerate(pairings, 1)}
    numbers = sorted(tables, key=lambda number: table.moved_at if (table := tables[number]) else float("inf"))
    shown, neighbours = page_of(season, numbers, page, f"tables {round_number}")
    results = await read_results(change.store, [pairings[number - 1] for number in shown])
    lines = [say("Round {round} of {rounds}", round=round_number, rounds=season.settings.rounds)]
    lines += [await SeasonTable(context, season, round_number, number).describe(results) for number in shown]
    choices = []
    if await context.may_organise(season):
        choices = [season_button(season, say("Table {table}", table=it), f"table {round_number} {it}") for it in shown]
    others = [it for it in (round_number - 1, round_number + 1) if 1 <= it <= len(season.rounds)]
    rounds = [season_button(season, say("To round {round}", round=it), f"tables {it}") for it in others]
    return Reply(lines, keyboard([*in_rows(choices, 4), [*neighbours, *rounds]]))


@dataclass
class SeasonTable:
    """One table of a round, both counted from 1."""

    context: Context
    season: Season
    round: int
    number: int

    @property
    def _pairing(self) -> Pairing:
        rounds = self.season.rounds
        if not (1 <= self.round <= len(rounds) and 1 <= self.number <= len(rounds[self.round - 1])):
            raise CommandError(self.context.say("No such table has been drawn."))
        return rounds[self.round - 1][self.number - 1]

    def _button(self, label: Line, action: str) -> Choice:
        return season_button(self.season, label, f"table {self.round} {self.number} {action}")

    async def describe(self, results: PlacesByTable) -> Line:
        context, season, pairing = self.context, self.season, self._pairing
        say = context.say
        is_at_home = await access.is_at_home(context, season)
        name = await season_post.table_name(context.change, say, season, pairing, self.number, is_at_home)
        if places := places_at(pairing, results):
            result = season_post.result_in_words(say, season, pairing, places)
            return say.labelled(
                name, say("{result} (set by the organiser)", result=result) if pairing.ruling else result
            )
        table = await rulings.running_table(context.change, pairing)
        return line(say.labelled(name, season_post.names_at(say, season, pairing)), " – ", await self._progress(table))

    async def _progress(self, table: Table | None) -> Line:
        say, change = self.context.say, self.context.change
        if table is None:
            return say("not begun")
        if table.stage is Stage.PAUSED:
            return say("paused")
        if not table.asks:
            return say("a robot is thinking")
        names = say.all_of(Quoted(table.names[seat]) for seat in table.asked_seats)
        for seat in table.asked_seats:
            if await moving.has_lost_their_chat(change, table, seat):
                return say("I can't post where {who} plays, so their clock waits.", who=Quoted(table.names[seat]))
        waited = duration(say, change.running(table) - table.asks[0].since)
        return say("waiting for {players}, for {time}", players=names, time=waited)

    async def act(self, words: list[str]) -> Reply:
        """`words` are those of a button. The order of places is given as far as it has been tapped."""
        change, pairing = self.context.change, self._pairing
        match words:
            case ["robot", seat] if seat.isdecimal():
                await rulings.put_in_robots(change, pairing, [int(seat)])
            case ["robots", "yes"]:
                await rulings.put_in_robots(change, pairing, None)
            case ["robots"]:
                return self._confirm(self.context.say("Robots take every seat, and their result counts."), "robots yes")
            case ["places"]:
                return await self._choose_places([], is_confirmed=False)
            case ["places", digits, *answer] if self._is_start_of_order(digits):
                return await self._choose_places(list(map(int, digits)), is_confirmed=answer == ["yes"])
            case ["draw", "yes"]:
                await self._set_places([1] * len(pairing.entrants))
            case ["draw"]:
                return self._confirm(self.context.say("Everyone gets 50 points. A running game ends."), "draw yes")
            case ["played"]:
                await self._set_places(None)
        return await self._panel()

    async def _panel(self) -> Reply:
        say, change, pairing = self.context.say, self.context.change, self._pairing
        results = await read_results(change.store, [pairing])
        choices = []
        if table := await rulings.running_table(change, pairing):
            for seat in table.asked_seats:
                choices.append(
                    self._button(say("A robot for {player}", player=Quoted(table.names[seat])), f"robot {seat}")
                )
            choices.append(self._button(say("Robots finish it…"), "robots"))
        choices += [self._button(say("Set the places…"), "places"), self._button(say("Call it a draw…"), "draw")]
        if pairing.ruling and pairing.table in results:
            choices.append(self._button(say("As it was played"), "played"))
        choices.append(season_button(self.season, say("Tables"), f"tables {self.round}"))
        return self._reply([await self.describe(results)], choices)

    def _reply(self, lines: list[Line], choices: list[Choice]) -> Reply:
        """In private it replaces the page before. A group gets a new message, since only its buttons could change."""
        replaces = self.context.request.private and not self.context.is_typed
        kind = ReplyKind.QUESTION if replaces else ReplyKind.ANSWER
        return Reply(lines, keyboard(in_rows(choices, 2)), kind=kind, secret=replaces)

    def _confirm(self, question: Line, action: str) -> Reply:
        say = self.context.say
        which = say("Round {round}, table {table}:", round=self.round, table=self.number)
        return self._reply([which, question], [self._button(say("Yes"), action), self._button(say("Back"), "")])

    def _is_start_of_order(self, digits: str) -> bool:
        return len(set(digits)) == len(digits) and set(digits) <= set(map(str, range(len(self._pairing.entrants))))

    async def _choose_places(self, order: list[int], is_confirmed: bool) -> Reply:
        say, pairing = self.context.say, self._pairing
        chosen = "".join(map(str, order))
        others = [index for index in range(len(pairing.entrants)) if index not in order]
        if len(others) > 1:
            names = {index: self.season.entrants[pairing.entrants[index]].name for index in others}
            choices = [self._button(line(name), f"places {chosen}{index}") for index, name in names.items()]
            question = say("Who is in place {place}?", place=len(order) + 1)
            return self._reply([question], [*choices, self._button(say("Back"), "")])
        places = [[*order, *others].index(index) + 1 for index in range(len(pairing.entrants))]
        if not is_confirmed:
            result = season_post.result_in_words(say, self.season, pairing, places)
            return self._confirm(joined([say.sentence(result), say("A running game ends.")]), f"places {chosen} yes")
        await self._set_places(places)
        return await self._panel()

    async def _set_places(self, places: list[int] | None) -> None:
        await rulings.set_places(self.context.change, self.season, self.round, self.number, places)
