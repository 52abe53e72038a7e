"""Changes to a table that others must agree to: who must, and carrying them out."""

from typing import Any

from bot.chat import Reply
from bot.commands.context import CommandError, Context, receipt
from bot.commands.table.rewind import undone
from bot.documents import due_times
from bot.documents.notices import Remark
from bot.documents.table import Proposal, Stage
from bot.durations import DAY
from bot.outbox import queueing
from bot.tables import lobby
from bot.text import Quoted
from engine.robots.strategies import NORMAL

AGREE_WITHIN = 3 * DAY
GONE_AFTER = 3 * DAY
"""A player who has been awaited this long can be replaced even by their only rival."""


def drafted(context: Context, action: Any, value: int = 0) -> Proposal:
    if context.live_table.stage is not Stage.PLAYING and action == "pause":
        raise CommandError(context.say("Only a running game can be paused."))
    return Proposal(id=0, action=action, value=value, agreed=[], until=context.change.running + AGREE_WITHIN)


def _pending(context: Context) -> Proposal | None:
    proposal = context.live_table.proposal
    return proposal if proposal and proposal.until > context.change.running else None


def require_a_say(context: Context, is_admin: bool) -> None:
    people = [player.user for player in context.table.people]
    if people and context.user.id not in people and not is_admin:
        raise CommandError(context.say("Only its players or a chat admin can do that to this table."))


async def propose(context: Context, proposal: Proposal) -> Reply:
    """Asking for what is already proposed agrees to it."""
    pending, table = _pending(context), context.table
    is_same = pending and (pending.action, pending.value) == (proposal.action, proposal.value)
    if pending and is_same and not (pending.newcomer or proposal.newcomer):
        return await vote(context, True, [])
    is_admin = await context.request.is_admin()
    if not proposal.newcomer:
        require_a_say(context, is_admin)
    elif pending and not (is_admin or pending.newcomer):
        raise CommandError(context.say("The players are deciding on something else. Ask again afterwards."))
    proposal.id, proposal.agreed = table.new_id(), [context.user.id]
    if is_admin or _is_agreed(context, proposal):
        return await _carry_out(context, proposal)
    table.proposal = proposal
    queueing.announce(context.change, table, await _wish(context, proposal), proposal=proposal.id)
    return receipt(context.say("The others are asked."))


async def vote(context: Context, agrees: bool, number: list[str]) -> Reply:
    say, proposal = context.say, _pending(context)
    if proposal is None or number not in ([], [str(proposal.id)]):
        raise CommandError(say("That is no longer proposed."))
    is_admin = await context.request.is_admin()
    require_a_say(context, is_admin)
    if not agrees:
        context.table.proposal = None
        queueing.announce(context.change, context.table, Remark(what="declined", who=context.name))
        return receipt(say("Nothing changes."))
    if context.user.id in proposal.agreed and not is_admin:
        raise CommandError(say("You have already asked for that. The others, or a chat admin, must agree."))
    proposal.agreed.append(context.user.id)
    if is_admin or _is_agreed(context, proposal):
        return await _carry_out(context, proposal)
    missing = [Quoted(player.name) for player in context.table.people if player.user not in proposal.agreed]
    return Reply([say("Noted. Still to agree: {players}.", players=say.all_of(missing))])


def _is_agreed(context: Context, proposal: Proposal) -> bool:
    table = context.table
    people = {player.user for player in table.people}
    missing = people.difference(proposal.agreed)
    if proposal.action == "end":
        return not missing or len(people - missing) >= 2
    if proposal.action in ("clock", "hints") and table.stage is Stage.LOBBY:
        return True
    if proposal.action == "replace" and (player := table.players[proposal.value]).is_person:
        ask = table.ask_of(proposal.value)
        is_gone = ask and context.change.running - due_times.started(table, ask, proposal.value) >= GONE_AFTER
        return player.user not in missing or (missing == {player.user} and bool(len(people) > 2 or is_gone))
    return not missing


async def _wish(context: Context, proposal: Proposal) -> Remark:
    who, value = context.name, proposal.value
    match proposal.action:
        case "rewind":
            _, moves, is_revealing = await undone(context, value)
            return Remark(what="wants rewind past a card" if is_revealing else "wants rewind", who=who, number=moves)
        case "replace":
            return Remark(
                what="wants seat" if proposal.newcomer else "wants robot", who=who, detail=context.table.names[value]
            )
        case "hints":
            return Remark(what="wants hints" if value else "wants no hints", who=who)
        case "clock":
            return Remark(what="wants clock" if value else "wants no clock", who=who, number=value)
    return Remark(what="wants end" if proposal.action == "end" else "wants pause", who=who)


async def _carry_out(context: Context, proposal: Proposal) -> Reply:
    change, table, value = context.change, context.table, proposal.value
    table.proposal = None
    match proposal.action:
        case "end":
            lobby.end(change, table, context.name)
        case "pause":
            table.close(Stage.PAUSED)
            queueing.announce(change, table, Remark(what="paused", who=context.name))
        case "clock":
            table.turn_clock = value
            for player in table.players:  # nobody starts out late
                player.away_until = max(player.away_until, change.running)
            queueing.announce(
                change, table, Remark(what="clock" if value else "no clock", who=context.name, number=value)
            )
        case "hints":
            table.hints, remark = bool(value), Remark(what="hints" if value else "no hints", who=context.name)
            if table.stage is Stage.LOBBY:
                await queueing.show_lobby(change, table, remark)
            else:
                queueing.announce(change, table, remark)
        case "rewind":
            log, moves, is_revealing = await undone(context, value)
            context.play.rewind(log, value)
            await context.play.save(
                Remark(what="rewound past a card" if is_revealing else "rewound", who=context.name, number=moves)
            )
        case "replace" if newcomer := proposal.newcomer:
            leaving = table.players[value]
            table.players[value] = newcomer.model_copy(update={"colour": leaving.colour})
            context.play.hand_over(value, None)
            await context.play.save(Remark(what="replaced", who=newcomer.name, detail=leaving.name))
        case "replace":
            context.play.hand_over(value, NORMAL)
            await context.play.save(Remark(what="handed over", who=table.names[value]))
    return receipt(context.say("Done."))
