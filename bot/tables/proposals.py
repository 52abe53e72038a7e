"""Changes to a table that others must agree to: who must agree, and carrying the change out."""

from enum import Enum, auto

from bot.chat import User
from bot.documents.change import Change
from bot.documents.notices import Remark
from bot.documents.places import Place
from bot.documents.player import Player
from bot.documents.table import Proposal, ProposedAction, Stage, Table
from bot.durations import DAY
from bot.outbox import queueing
from bot.tables import checks, clocks, history, lobby, moving, pausing, ratings, refusals, seats
from bot.tables.names import seat_name
from bot.tables.play import Play
from engine.types import Seat

AGREE_WITHIN = 3 * DAY
ENOUGH_TO_END = 2
"""So many people can end a game, however many play it."""
GONE_AFTER = 3 * DAY
"""A player who has been awaited this long can be replaced even by their only rival."""


class Outcome(Enum):
    CARRIED_OUT = auto()
    OTHERS_ASKED = auto()
    AGREEMENT_NOTED = auto()
    DECLINED = auto()


async def propose(
    change: Change,
    table: Table,
    user: User,
    is_admin: bool,
    action: ProposedAction,
    value: int = 0,
    newcomer: Player | None = None,
    destination: Place | None = None,
) -> Outcome:
    """Propose a change, in place of any earlier proposal. Asking for what is already proposed agrees to it."""
    checks.require_live(table)
    if action == "pause" and table.stage is not Stage.PLAYING:
        raise refusals.NotRunning
    if not is_admin:
        _require_players_may_decide(table, action, value if newcomer else None)
    if action == "clock":
        clocks.check_time(value)
    pending = _pending(change, table)
    wanted = (action, value, destination)
    if newcomer:
        if pending and not (is_admin or pending.newcomer):
            raise refusals.OtherProposalPending
    elif pending and not pending.newcomer and (pending.action, pending.value, pending.destination) == wanted:
        return await vote(change, table, user, is_admin, agrees=True)
    else:
        checks.require_a_say(table, user.id, is_admin)
    proposal = Proposal(
        id=table.new_id(),
        action=action,
        value=value,
        newcomer=newcomer,
        destination=destination,
        agreed=[table.account_of(user.id)],
        opened_at=change.now,
        until=change.running(table) + AGREE_WITHIN,
    )
    who = seats.name_of(table, user)
    if is_admin or await _is_agreed(change, table, proposal):
        await _carry_out(change, table, proposal, who)
        return Outcome.CARRIED_OUT
    table.proposal = proposal
    queueing.announce(change, table, *await _describe(change, table, proposal, who), proposal=proposal.id)
    return Outcome.OTHERS_ASKED


def _require_players_may_decide(table: Table, action: ProposedAction, wanted_seat: Seat | None) -> None:
    """Some things are not for the players who happen to be there. `wanted_seat` is one that a newcomer asks for."""
    if table.season and (action in ("end", "rewind", "clock", "hints", "move") or wanted_seat is not None):
        raise refusals.LeftToTheOrganiser
    for player in table.holidaymakers:
        if action in ("end", "move", "rewind") or table.seat_of(player.accounts[0]) == wanted_seat:
            raise refusals.OnHoliday(player.name)


async def propose_robot(change: Change, table: Table, user: User, is_admin: bool, seat: Seat) -> Outcome:
    """Propose that a robot takes a person's seat."""
    checks.require_live(table)
    if not table.players[seat].is_person:
        raise refusals.AlreadyARobot
    return await propose(change, table, user, is_admin, "replace", seat)


async def replace_absentee(change: Change, table: Table, user: User, seat: Seat) -> Outcome:
    """Someone who has left their chat, or whom no post reaches, cannot agree. So any player may put a robot in."""
    checks.require_a_say(table, user.id, is_admin=False)
    await seats.give_to_robot(Play(change, table), seat, is_their_wish=False)
    return Outcome.CARRIED_OUT


async def propose_unseating(change: Change, table: Table, user: User, is_admin: bool, seat: Seat) -> Outcome:
    """Propose that a player loses their seat, before the game begins."""
    checks.require_live(table)
    if not table.is_seating:
        raise refusals.AlreadyBegun
    if table.is_gathering and table.players[seat].user is None:
        raise refusals.AlreadyARobot
    return await propose(change, table, user, is_admin, "unseat", seat)


async def ask_for_seat(change: Change, table: Table, user: User, is_admin: bool, seat: Seat) -> Outcome:
    """Someone without a seat proposes to take this one."""
    checks.require_live(table)
    newcomer = await seats.player_for(change, table, user)
    newcomer.name = seat_name(user.name)  # it is told from the others' names once they sit down
    return await propose(change, table, user, is_admin, "replace", seat, newcomer)


def require_proposed_by(table: Table, written_at: float) -> None:
    """A vote that names no proposal counts only for one that had been made when it was written."""
    if table.proposal and written_at < table.proposal.opened_at:
        raise refusals.VotedTooEarly


async def vote(
    change: Change, table: Table, user: User, is_admin: bool, agrees: bool, proposal_id: int | None = None
) -> Outcome:
    """Answer the pending proposal. One no ends it. A button names its proposal, so it cannot answer a later one."""
    checks.require_live(table)
    proposal = _pending(change, table)
    if proposal is None or proposal_id not in (None, proposal.id):
        raise refusals.NoLongerProposed
    checks.require_a_say(table, user.id, is_admin)
    who = seats.name_of(table, user)
    if not agrees:
        table.proposal = None
        queueing.announce(change, table, Remark(what="declined", who=who))
        return Outcome.DECLINED
    if not is_admin:
        _require_players_may_decide(table, proposal.action, proposal.seat if proposal.newcomer else None)
    had_agreed = table.account_of(user.id) in proposal.agreed
    proposal.agreed.append(table.account_of(user.id))
    if is_admin or await _is_agreed(change, table, proposal):  # those who had not agreed may have left
        await _carry_out(change, table, proposal, who)
        return Outcome.CARRIED_OUT
    if had_agreed:
        raise refusals.AlreadyAgreed
    return Outcome.AGREEMENT_NOTED


def yet_to_agree(table: Table, proposal: Proposal) -> list[Player]:
    return [player for player in table.people if player.user not in proposal.agreed]


def _pending(change: Change, table: Table) -> Proposal | None:
    proposal = table.proposal
    is_open = proposal is not None and proposal.until > change.running(table) and _still_makes_sense(table, proposal)
    return proposal if is_open else None


def _still_makes_sense(table: Table, proposal: Proposal) -> bool:
    """Whether its author could propose it now.

    Besides, a table drops a proposal when its seat plays or changes hands, and one to rewind when play goes on.
    """
    author = proposal.agreed[0]
    if proposal.seat is not None and proposal.seat >= len(table.players):
        return False
    if proposal.newcomer:
        return table.seat_of(author) is None
    if all(player.user != author for player in table.people):
        return False
    if proposal.action == "replace":
        return table.players[proposal.value].is_person
    return proposal.action != "unseat" or table.is_seating


async def _is_agreed(change: Change, table: Table, proposal: Proposal) -> bool:
    """Usually every person at the table must agree. These are the cases in which fewer are enough."""
    missing = yet_to_agree(table, proposal)
    if not missing:
        return True
    match proposal.action:
        case "end":
            return len(table.people) - len(missing) >= ENOUGH_TO_END
        case "clock" | "hints":
            return table.is_seating
        case "replace" | "unseat" if table.is_seating:
            return _may_unseat(table, table.players[proposal.value], missing)
        case "replace" if (player := table.players[proposal.value]).is_person:
            if player not in missing:
                return True
            others_agree = missing == [player]
            return others_agree and (len(table.people) > 2 or await _is_gone(change, table, proposal.value))
    return False


def _may_unseat(table: Table, player: Player, missing: list[Player]) -> bool:
    """Before a game begins a seat is easily taken again, so its player, the opener or all the others are enough."""
    agreeing = [person for person in table.people if person not in missing]
    if not agreeing:
        return False
    if not player.is_person:
        return True
    all_others_agree = missing == [player] and not (player.is_opener and table.guests)  # guests may be strangers
    return player in agreeing or all_others_agree or any(person.is_opener for person in agreeing)


async def _is_gone(change: Change, table: Table, seat: Seat) -> bool:
    ask = table.ask_of(seat)
    return ask is not None and change.now - (await change.clocks(table)).start(ask, seat) >= GONE_AFTER


async def _describe(change: Change, table: Table, proposal: Proposal, who: str) -> list[Remark]:
    value = proposal.value
    match proposal.action:
        case "end":
            return [Remark(what="wants end", who=who)]
        case "pause":
            return [Remark(what="wants pause", who=who)]
        case "move":
            return [Remark(what="wants move", who=who)]
        case "clock":
            return [Remark(what="wants clock" if value else "wants no clock", who=who, number=value)]
        case "hints":
            return [Remark(what="wants hints" if value else "wants no hints", who=who)]
        case "unseat":
            return [Remark(what="wants unseat", who=who, detail=table.names[value])]
        case "replace":
            owner = table.names[value]
            return [Remark(what="wants seat" if proposal.newcomer else "wants robot", who=who, detail=owner)]
        case "rewind":
            rewind = await history.preview_rewind(Play(change, table), value)
            moves = rewind.moves_taken_back
            wish = Remark(
                what="wants rewind past a card" if rewind.undoes_a_reveal else "wants rewind", who=who, number=moves
            )
            return [wish, *_effects_of(table, rewind)]


def _effects_of(table: Table, rewind: history.RewindPreview) -> list[Remark]:
    """The move that a rewind goes back to, and that it costs the game its rating."""
    first = rewind.first_move
    remarks = [Remark(what="back to", who=table.names[first.seat], detail=first.do or "")]
    if ratings.would_be_rated(table):
        remarks.append(Remark(what="unrated", who=""))
    return remarks


async def _carry_out(change: Change, table: Table, proposal: Proposal, who: str) -> None:
    table.proposal = None
    match proposal.action:
        case "end":
            await lobby.end(change, table, Remark(what="ended", who=who))
        case "pause":
            pausing.pause(change, table, who)
        case "move":
            assert proposal.destination
            author = table.seat_of(proposal.agreed[0])
            await moving.move(
                change, table, who if author is None else table.names[author], table.home, proposal.destination
            )
        case "clock":
            clocks.set_turn_clock(change, table, who, proposal.value)
        case "hints":
            await _set_hints(change, table, who, are_allowed=bool(proposal.value))
        case "rewind":
            await _rewind(Play(change, table), who, proposal.value)
        case "unseat":
            await lobby.unseat(change, table, proposal.value, for_a_robot=False)
        case "replace" if newcomer := proposal.newcomer:
            user = User(proposal.agreed[0], newcomer.name, newcomer.language, newcomer.channel)
            if table.is_seating:
                await lobby.give_to_newcomer(change, table, proposal.value, user)
            else:
                await seats.give_to_newcomer(Play(change, table), proposal.value, user)
        case "replace" if table.is_seating:
            await lobby.unseat(change, table, proposal.value, for_a_robot=True)
        case "replace":
            is_their_wish = table.players[proposal.value].user in proposal.agreed
            await seats.give_to_robot(Play(change, table), proposal.value, is_their_wish)


async def _set_hints(change: Change, table: Table, who: str, are_allowed: bool) -> None:
    table.hints = are_allowed
    await queueing.tell(change, table, Remark(what="hints" if are_allowed else "no hints", who=who))


async def _rewind(play: Play, who: str, entries_kept: int) -> None:
    rewind = await history.preview_rewind(play, entries_kept)
    moves = rewind.moves_taken_back
    done = Remark(what="rewound past a card" if rewind.undoes_a_reveal else "rewound", who=who, number=moves)
    effects = _effects_of(play.table, rewind)
    play.rewind(rewind.full_log, entries_kept)
    await play.save(done, *effects)
