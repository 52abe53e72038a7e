"""Proposing a change to the table, and `/table agree` and `/table no`. `bot.tables.proposals` has the rules."""

from bot.chat import Reply
from bot.commands.context import Context, receipt
from bot.documents.table import ProposedAction
from bot.tables import proposals, refusals
from bot.tables.proposals import Outcome
from bot.text import Quoted
from engine.notation.words import read_number


async def propose(context: Context, action: ProposedAction, value: int = 0) -> Reply:
    table, user = context.live_table, context.user
    is_admin = await context.may_decide_alone()
    return describe_outcome(context, await proposals.propose(context.change, table, user, is_admin, action, value))


async def vote(context: Context, agrees: bool, words: list[str]) -> Reply:
    """A vote on the pending proposal. A button adds the id of the one that it was posted for."""
    table, user = context.live_table, context.user
    proposal_id = read_number(words[0]) if len(words) == 1 else None
    if words and proposal_id is None:
        raise refusals.NoLongerProposed
    if proposal_id is None:
        proposals.require_proposed_by(table, context.written_at)
    is_admin = await context.may_decide_alone()
    return describe_outcome(context, await proposals.vote(context.change, table, user, is_admin, agrees, proposal_id))


def describe_outcome(context: Context, outcome: Outcome) -> Reply:
    say, table = context.say, context.table
    match outcome:
        case Outcome.CARRIED_OUT:
            return receipt(say("Done."))
        case Outcome.OTHERS_ASKED:
            return receipt(say("The others are asked."))
        case Outcome.DECLINED:
            return receipt(say("Nothing changes."))
        case Outcome.AGREEMENT_NOTED:
            assert table.proposal
            names = [Quoted(player.name) for player in proposals.yet_to_agree(table, table.proposal)]
            return Reply([say("Noted. Still to agree: {players}.", players=say.all_of(names))])
