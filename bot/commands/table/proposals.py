"""Changes to a table that others must agree to: who must, and carrying them out."""

from typing import Any

from bot.chat import Reply
from bot.commands.context import Refused, Visit, receipt
from bot.commands.table.rewind import undone
from bot.documents import due_times
from bot.documents.notices import Remark
from bot.documents.table import Proposal, Stage
from bot.durations import DAY
from bot.outbox import queueing
from bot.tables import lobby
from bot.text import Quoted
from engine.robots.strategies import USUAL

AGREE_WITHIN = 3 * DAY
GONE_AFTER = 3 * DAY
"""A player who has been awaited this long can be replaced even by their only rival."""


def drafted(visit: Visit, action: Any, value: int = 0) -> Proposal:
    if visit.live_table.stage is not Stage.PLAYING and action == "pause":
        raise Refused(visit.say("Only a running game can be paused."))
    return Proposal(id=0, action=action, value=value, agreed=[], until=visit.change.running + AGREE_WITHIN)


def _pending(visit: Visit) -> Proposal | None:
    proposal = visit.live_table.proposal
    return proposal if proposal and proposal.until > visit.change.running else None


def require_a_say(visit: Visit, is_admin: bool) -> None:
    people = [player.user for player in visit.table.people]
    if people and visit.user.id not in people and not is_admin:
        raise Refused(visit.say("Only its players or a chat admin can do that to this table."))


async def propose(visit: Visit, proposal: Proposal) -> Reply:
    """Asking for what is already proposed agrees to it."""
    pending, table = _pending(visit), visit.table
    is_same = pending and (pending.action, pending.value) == (proposal.action, proposal.value)
    if pending and is_same and not (pending.newcomer or proposal.newcomer):
        return await vote(visit, True, [])
    is_admin = await visit.request.is_admin()
    if not proposal.newcomer:
        require_a_say(visit, is_admin)
    elif pending and not (is_admin or pending.newcomer):
        raise Refused(visit.say("The players are deciding on something else. Ask again afterwards."))
    proposal.id, proposal.agreed = table.new_id(), [visit.user.id]
    if is_admin or _is_agreed(visit, proposal):
        return await _carry_out(visit, proposal)
    table.proposal = proposal
    queueing.announce(visit.change, table, await _wish(visit, proposal), proposal=proposal.id)
    return receipt(visit.say("The others are asked."))


async def vote(visit: Visit, agrees: bool, number: list[str]) -> Reply:
    say, proposal = visit.say, _pending(visit)
    if proposal is None or number not in ([], [str(proposal.id)]):
        raise Refused(say("That is no longer proposed."))
    is_admin = await visit.request.is_admin()
    require_a_say(visit, is_admin)
    if not agrees:
        visit.table.proposal = None
        queueing.announce(visit.change, visit.table, Remark(what="declined", who=visit.name))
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
    if proposal.action in ("clock", "hints") and table.stage is Stage.LOBBY:
        return True
    if proposal.action == "replace" and (player := table.players[proposal.value]).is_person:
        ask = table.ask_of(proposal.value)
        is_gone = ask and visit.change.running - due_times.started(table, ask, proposal.value) >= GONE_AFTER
        return player.user not in missing or (missing == {player.user} and bool(len(people) > 2 or is_gone))
    return not missing


async def _wish(visit: Visit, proposal: Proposal) -> Remark:
    who, value = visit.name, proposal.value
    match proposal.action:
        case "rewind":
            _, moves, is_revealing = await undone(visit, value)
            return Remark(what="wants rewind past a card" if is_revealing else "wants rewind", who=who, number=moves)
        case "replace":
            return Remark(
                what="wants seat" if proposal.newcomer else "wants robot", who=who, detail=visit.table.names[value]
            )
        case "hints":
            return Remark(what="wants hints" if value else "wants no hints", who=who)
        case "clock":
            return Remark(what="wants clock" if value else "wants no clock", who=who, number=value)
    return Remark(what="wants end" if proposal.action == "end" else "wants pause", who=who)


async def _carry_out(visit: Visit, proposal: Proposal) -> Reply:
    change, table, value = visit.change, visit.table, proposal.value
    table.proposal = None
    match proposal.action:
        case "end":
            queueing.end(change, table, visit.name)
        case "pause":
            queueing.close(table, Stage.PAUSED)
            queueing.announce(change, table, Remark(what="paused", who=visit.name))
        case "clock":
            table.turn_clock = value
            for player in table.players:  # nobody starts out late
                player.resting = max(player.resting, change.running)
            queueing.announce(
                change, table, Remark(what="clock" if value else "no clock", who=visit.name, number=value)
            )
        case "hints":
            table.hints, remark = bool(value), Remark(what="hints" if value else "no hints", who=visit.name)
            if table.stage is Stage.LOBBY:
                await lobby.show(change, table, remark)
            else:
                queueing.announce(change, table, remark)
        case "rewind":
            log, moves, is_revealing = await undone(visit, value)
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
            visit.play.hand_over(value, USUAL)
            await visit.play.settle(Remark(what="handed over", who=table.names[value]))
    return receipt(visit.say("Done."))
