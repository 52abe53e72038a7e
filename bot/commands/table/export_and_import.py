"""`/table export` and `/table import`: a game's record as a file."""

import asyncio

from bot.chat import Reply
from bot.commands.context import CommandError, Context, receipt
from bot.games import PRESENTERS
from bot.languages import ENGLISH
from bot.platforms import SendError
from bot.tables import chats, lobby, refusals, transfer
from bot.text import Quoted, Translator, shorten
from engine import RecordError, write_record
from engine.records.record import Phrase
from render.terms import language_of

LARGEST_RECORD = 1_000_000
LONGEST_CAUSE = 300


async def export_record(context: Context) -> Reply:
    play = context.play
    record = write_record(await transfer.export(play))
    if play.turn is None:
        text = context.say("Here is the record of the finished game.")
    else:
        text = context.say("Here is the record, without what nobody has seen. /table import goes on from it.")
    return Reply([text], file=(f"{play.game.id}-{play.table.id}.jsonl", f"{record}\n".encode()), is_lasting=True)


async def import_record(context: Context) -> Reply:
    say, request, user = context.say, context.request, context.user
    current = context.table_or_none
    if current and current.id == context.chat.table and chats.holds_its_chat(current):
        raise refusals.ChatHasATable  # before the file is fetched
    source = await _read_upload(context)
    try:
        imported = await asyncio.to_thread(transfer.read_game, source, lobby.new_seed(context.random))
    except RecordError as error:
        cause = str(error) if language_of(say.t) == ENGLISH else _translated(say, error.cause)
        raise CommandError(say("I can't import that: {cause}", cause=Quoted(shorten(cause, LONGEST_CAUSE)))) from None
    table = await lobby.open_table(
        context.change,
        context.chat,
        imported.game,
        imported.options,
        title=request.title or str(say(PRESENTERS[imported.game].title)),
        server=request.server,
        random=context.random,
    )
    await transfer.set_up(context.change, table, imported, user)
    return receipt(say("The game is imported."))


def _translated(say: Translator, cause: Phrase) -> str:
    fields = {name: _translated(say, it) if isinstance(it, Phrase) else it for name, it in cause.fields.items()}
    return str(say(cause.words, **fields))


async def _read_upload(context: Context) -> bytes:
    say, upload = context.say, context.request.upload
    if upload is None:
        raise CommandError(say("Attach the record's file to /table import. In the terminal, put its path after it."))
    try:
        source = await upload.read() if upload.size <= LARGEST_RECORD else None
    except (SendError, OSError):
        raise CommandError(say("I could not fetch that file. Please send it again.")) from None
    if source is None or len(source) > LARGEST_RECORD:
        raise CommandError(say("That file is too large: a record is at most 1 MB."))
    return source
