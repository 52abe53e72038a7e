"""`/table`: what can be done to a table as a whole, and who must agree to it."""

import asyncio
from dataclasses import replace
from typing import Any

from bot.chat import Reply
from bot.commands import transfer
from bot.commands.visit import Command, Refused, Visit, receipt
from bot.durations import DAY, HOUR, MINUTE, duration, read_duration
from bot.games.presenter import Choice
from bot.tables import announcing, archive, history, lobby
from bot.tables.buttons import keyboard
from bot.tables.documents import Entry, Proposal, Stage, Table
from bot.tables.notices import Remark
from bot.text import N_, Quoted, line, shorten
from engine import words as lexis

AGREE_WITHIN = 3 * DAY
GONE_AFTER = 3 * DAY
"""A player who has been awaited this long can be replaced even by their only rival."""
SHORTEST_TIME, LONGEST_TIME = MINUTE, 14 * DAY


async def table(visit: Visit, text: str) -> Reply:
    match lexis.split(text):
        case ["end" | "pause" as action]:
            return await _propose(visit, _proposal(visit, action))
        case ["resume"]:
            return await resume(visit)
        case ["rewind", *target]:
            return await _propose(visit, _proposal(visit, "rewind", await _rewind_target(visit, target)))
        case ["replace", *_]:
            return await _replace(visit, text.split(maxsplit=1)[1:])
        case ["clock", *time] if time:
            return await _propose(visit, _proposal(visit, "clock", _seconds(visit, time)))
        case ["remind" | "reminders", *time] if time:
            seconds, seat = _seconds(visit, time), visit.own_seat
            visit.table.remind_after = seconds
            what = Remark(what="reminders" if seconds else "no reminders", who=visit.table.names[seat], number=seconds)
            announcing.announce(visit.change, visit.table, what)
            return receipt(visit.say("Reminders are set."))
        case ["export"]:
            return await transfer.export(visit)
        case ["import", *_]:
            return await transfer.import_record(visit)
        case ["agree" | "yes" | "no" as vote, *number]:
            return await _vote(visit, vote != "no", number)
    return _menu(visit)


def _menu(visit: Visit) -> Reply:
    say, table = visit.say, visit.live_table
    reminders = duration(say, table.remind_after) if table.remind_after else say("off")
    clock = duration(say, table.turn_clock) if table.turn_clock else say("off")
    lines = [
        say("Reminders: {reminders}. Turn clock: {clock}.", reminders=reminders, clock=clock),
        say(
            "/table takes pause, resume, rewind, replace, end, export, import, remind 6h and clock 2d. "
            "What affects others needs their agreement."
        ),
    ]
    rows = [
        [
            Choice(say("Remind after {time}", time=duration(say, hours * HOUR)), f"/table remind {hours}h")
            for hours in (4, 24)
        ],
        [
            Choice(say("Clock: {time}", time=duration(say, hours * HOUR)), f"/table clock {hours}h")
            for hours in (24, 72)
        ],
        [Choice(say("No reminders"), "/table remind off"), Choice(say("No clock"), "/table clock off")],
    ]
    if table.state:
        is_paused = table.stage is Stage.PAUSED
        rows += [
            [Choice(say("Rewind a decision"), "/table rewind"), Choice(say("Rewind the round"), "/table rewind round")],
            [
                Choice(say("Resume"), "/table resume") if is_paused else Choice(say("Pause"), "/table pause"),
                Choice(say("Replace…"), "/table replace"),
                Choice(say("Export"), "/table export"),
            ],
        ]
    return Reply(
        lines,
        keyboard(
            [*rows, [Choice(say("Leave my seat"), "/leave"), Choice(say("End the game"), "/table end")]], table.id
        ),
    )


def _seconds(visit: Visit, words: list[str]) -> int:
    seconds = read_duration(words)
    if seconds is None or (seconds and not SHORTEST_TIME <= seconds <= LONGEST_TIME):
        raise Refused(
            visit.say("Give a time of up to {time}, such as 12h or 2d; or off.", time=duration(visit.say, LONGEST_TIME))
        )
    return seconds


def _proposal(visit: Visit, action: Any, value: int = 0) -> Proposal:
    if visit.live_table.stage is not Stage.PLAYING and action == "pause":
        raise Refused(visit.say("Only a running game can be paused."))
    return Proposal(id=0, action=action, value=value, agreed=[], until=visit.change.running + AGREE_WITHIN)


def _pending(visit: Visit) -> Proposal | None:
    proposal = visit.live_table.proposal
    return proposal if proposal and proposal.until > visit.change.running else None


def _is_player(visit: Visit) -> bool:
    return not visit.table.people or any(player.user == visit.user.id for player in visit.table.people)


async def _propose(visit: Visit, proposal: Proposal) -> Reply:
    """Asking for what is already proposed agrees to it."""
    pending, table = _pending(visit), visit.table
    if pending and (pending.action, pending.value) == (proposal.action, proposal.value) and not proposal.newcomer:
        return await _vote(visit, True, [])
    is_admin = await visit.request.is_admin()
    if not (is_admin or proposal.newcomer or _is_player(visit)):
        raise Refused(visit.say("Only its players or a chat admin can do that to this table."))
    proposal.id, proposal.agreed = table.new_id(), [visit.user.id]
    if is_admin or _is_agreed(visit, proposal):
        return await _carry_out(visit, proposal)
    table.proposal = proposal
    announcing.announce(visit.change, table, await _wish(visit, proposal), proposal=proposal.id)
    return receipt(visit.say("The others are asked."))


async def _vote(visit: Visit, agrees: bool, number: list[str]) -> Reply:
    say, proposal = visit.say, _pending(visit)
    if proposal is None or number not in ([], [str(proposal.id)]):
        raise Refused(say("That is no longer proposed."))
    is_admin = await visit.request.is_admin()
    if not (is_admin or _is_player(visit)):
        raise Refused(say("Only its players or a chat admin can do that to this table."))
    if not agrees:
        visit.table.proposal = None
        announcing.announce(visit.change, visit.table, Remark(what="declined", who=visit.name))
        return receipt(say("Nothing changes."))
    if visit.user.id in proposal.agreed and not is_admin:
        raise Refused(say("You have already asked for that. The others, or a chat admin, must agree."))
    proposal.agreed.append(visit.user.id)
    if is_admin or _is_agreed(visit, proposal):
        return await _carry_out(visit, proposal)
    missing = [Quoted(player.name) for player in visit.table.people if player.user not in proposal.agreed]
    return Reply([say("Noted. Still to agree: {players}.", players=say.all_of(missing))])


def _is_agreed(visit: Visit, proposal: Proposal) -> bool:
    table = visit.table
    people = {player.user for player in table.people}
    missing = people.difference(proposal.agreed)
    if proposal.action == "end":
        return not missing or len(people - missing) >= 2
    if proposal.action == "clock" and table.stage is Stage.LOBBY:
        return True
    if proposal.action == "replace" and (player := table.players[proposal.value]).is_person:
        ask = table.ask_of(proposal.value)
        is_gone = ask and visit.change.running - max(ask.since, player.resting) >= GONE_AFTER
        return player.user not in missing or (missing == {player.user} and bool(len(people) > 2 or is_gone))
    return not missing


async def _wish(visit: Visit, proposal: Proposal) -> Remark:
    who, value = visit.name, proposal.value
    match proposal.action:
        case "rewind":
            _, moves, is_revealing = await _undone(visit, value)
            return Remark(what="wants rewind past a card" if is_revealing else "wants rewind", who=who, number=moves)
        case "replace":
            return Remark(
                what="wants seat" if proposal.newcomer else "wants robot", who=who, detail=visit.table.names[value]
            )
        case "clock":
            return Remark(what="wants clock" if value else "wants no clock", who=who, number=value)
    return Remark(what="wants end" if proposal.action == "end" else "wants pause", who=who)


async def _carry_out(visit: Visit, proposal: Proposal) -> Reply:
    change, table, value = visit.change, visit.table, proposal.value
    table.proposal = None
    match proposal.action:
        case "end":
            announcing.end(change, table, visit.name)
        case "pause":
            announcing.close(table, Stage.PAUSED)
            announcing.announce(change, table, Remark(what="paused", who=visit.name))
        case "clock":
            table.turn_clock = value
            for player in table.players:  # nobody starts out late
                player.resting = max(player.resting, change.running)
            announcing.announce(
                change, table, Remark(what="clock" if value else "no clock", who=visit.name, number=value)
            )
        case "rewind":
            log, moves, is_revealing = await _undone(visit, value)
            visit.play.rewind(log, value)
            await visit.play.settle(
                Remark(what="rewound past a card" if is_revealing else "rewound", who=visit.name, number=moves)
            )
        case "replace" if newcomer := proposal.newcomer:
            leaving = table.players[value]
            table.players[value] = newcomer.model_copy(update={"colour": leaving.colour})
            visit.play.hand_over(value, None)
            await visit.play.settle(Remark(what="replaced", who=newcomer.name, detail=leaving.name))
        case "replace":
            visit.play.hand_over(value, "normal")
            await visit.play.settle(Remark(what="handed over", who=table.names[value]))
    return receipt(visit.say("Done."))


async def _replace(visit: Visit, rest: list[str]) -> Reply:
    """A player proposes a robot; someone without a seat proposes themselves. `#2` names a seat by its place."""
    say, table = visit.say, visit.play.table
    words = [word for word in lexis.split("".join(rest)) if word not in ("with", "by", "a")]
    wants_robot = words[-1:] == ["robot"] or (visit.viewer is not None and words[-1:] != ["me"])
    name = words[:-1] if words[-1:] in (["robot"], ["me"]) else words
    seats = [
        seat
        for seat, player in enumerate(table.players)
        if "".join(rest) == f"#{seat + 1}"
        or (name and lexis.split(player.name) == name)
        or f"{player.user}".endswith(f":{''.join(name)}")
    ]
    if len(seats) != 1:
        names = [
            [Choice(line(player.name), f"/table replace #{seat + 1}")] for seat, player in enumerate(table.players)
        ]
        question = say("Whose seat should a robot take?") if wants_robot else say("Whose seat would you like to take?")
        unknown = [say("Nobody here is called “{name}”.", name=Quoted(shorten(" ".join(name), 40)))] * bool(name)
        return Reply([*unknown, question], keyboard(names, table.id))
    proposal = _proposal(visit, "replace", seats[0])
    if wants_robot and not table.players[seats[0]].is_person:
        raise Refused(say("A robot already plays that seat."))
    if not wants_robot:
        if visit.viewer is not None:
            raise Refused(say("You already have a seat at this table."))
        proposal.newcomer = await lobby.player_for(visit.change, table, visit.user)
    return await _propose(visit, proposal)


async def _past(visit: Visit) -> tuple[list[Entry], list[history.Moment]]:
    found = await archive.snapshot(visit.change.store, Table.key(visit.play.table.id))
    assert found
    return found[1], await asyncio.to_thread(lambda: list(history.moments(*found)))


async def _undone(visit: Visit, length: int) -> tuple[list[Entry], int, bool]:
    """The log, how many moves a cut would take back, and whether a secret was shown among them."""
    log, moments = await _past(visit)
    dropped = [moment for moment in moments[length:] if moment.entry.do]
    if not dropped:
        raise Refused(visit.say("There is nothing to rewind."))
    return log, len(dropped), any(visit.play.game.reveals(event) for moment in dropped for event in moment.events)


async def _rewind_target(visit: Visit, words: list[str]) -> int:
    """Always to a decision that a person is asked, or the same moves would follow at once."""
    play, (_, moments) = visit.play, await _past(visit)
    game, planning, players = play.game, play.planning, visit.table.players

    def is_asked(moment: history.Moment) -> bool:
        seat, state = moment.entry.seat, moment.before
        if not moment.entry.do or not players[seat].is_person or game.forced_move(state):
            return False
        blank = planning.current(state, None)
        return planning.follow(game.view(state, seat), seat, blank, players[seat].preferences.auto_power) is None

    decisions = list(filter(is_asked, moments))
    match [lexis.number(word) or word for word in words if word not in ("to", "the", "moves", "move", "decisions")]:
        case []:
            targets = decisions[-1:]
        case [int(count)]:
            targets = decisions[-count:] if count <= len(decisions) else []
        case ["round"] if decisions:
            targets = [it for it in decisions if game.round(it.before) == game.round(decisions[-1].before)]
        case ["round", int(number)]:
            targets = [it for it in decisions if game.round(it.before) == number]
        case _:
            targets = []
    if not targets:
        message = N_(
            "People have made {n} decisions so far. Rewind some with /table rewind 2, or a round "
            "with /table rewind round 1"
        )
        raise Refused(visit.say(message, n=len(decisions)))
    return targets[0].index


async def resume(visit: Visit) -> Reply:
    """Any player may. If the chat has moved on, this is about its last archived table."""
    say, chat, change = visit.say, visit.chat, visit.change
    if not (visit.found and visit.found.is_live) and chat.archived:
        visit = replace(visit, found=await change.find(Table, chat.archived.pop()))
        visit.table.stage, chat.table = Stage.PAUSED, visit.table.id
    table = visit.live_table
    if not (_is_player(visit) or await visit.request.is_admin()):
        raise Refused(say("Only its players or a chat admin can do that to this table."))
    if table.stage is not Stage.PAUSED and table.warned is None:
        raise Refused(say("This table is not paused."))
    table.active, table.warned = change.running, None
    if table.state is None:
        lobby.reopen(table)
        lobby.show(change, table, Remark(what="resumed", who=visit.name))
    else:
        table.stage, table.is_gathering = Stage.PLAYING, False
        visit.play.advance()
        await visit.play.settle(Remark(what="resumed", who=visit.name))
    return receipt(say("The table goes on."))


COMMANDS = [
    Command(
        "table",
        N_("Pause, rewind, export or end the game, replace a player, or set the clocks"),
        table,
        ("action", N_("pause, resume, rewind, replace NAME, end, export, import, remind 6h, or clock 2d")),
        takes_file=True,
    )
]
