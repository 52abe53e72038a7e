"""The rules of a table work without a chat request."""

import inspect
from random import Random

import pytest

from bot.chat import User
from bot.commands import refusals as wording_of_refusals
from bot.documents.change import Change
from bot.documents.chat import Chat
from bot.documents.table import Stage
from bot.tables import lobby, proposals, refusals, turns
from bot.tables.play import Play
from bot.tables.proposals import Outcome

ANN, BOB, STRANGER = User("room:ann", "Ann"), User("room:bob", "Bob"), User("room:cy", "Cy")


async def open_lobby(change):
    chat = await change.get(Chat, "room:1")
    chat.text_only = True
    table = await lobby.open_table(change, chat, "powergrid", {}, title="League", server=None, random=Random(1))
    await lobby.seat_opener(change, table, ANN)
    return table


async def test_a_game_is_opened_begun_and_played_in_one_commit(room):
    change = Change(room.store, room.clock())
    table = await open_lobby(change)
    await lobby.join(change, table, BOB)
    await lobby.begin(change, table, ANN, Random(1))
    play = Play(change, table)
    await turns.give_answer(play, play.turn, turns.read_answer(play, play.turn, "auction 4"))
    await change.commit()
    await room.host.catch_up()
    assert await room.moves() == ["auction 4 4"]
    assert room.mentioned == await room.asked()


async def test_a_refusal_carries_its_figures(room):
    change = Change(room.store, room.clock())
    with pytest.raises(refusals.TooFewPlayers) as refused:
        await lobby.begin(change, await open_lobby(change), ANN, Random(1))
    assert refused.value.fewest == 2


async def test_a_proposal_needs_another_player_and_no_stranger(room):
    change = Change(room.store, room.clock())
    table = await open_lobby(change)
    await lobby.join(change, table, BOB)
    assert await proposals.propose(change, table, ANN, False, "end") is Outcome.OTHERS_ASKED
    with pytest.raises(refusals.NoSay):
        await proposals.vote(change, table, STRANGER, False, agrees=True)
    assert await proposals.vote(change, table, BOB, False, agrees=True) is Outcome.CARRIED_OUT
    assert table.stage is Stage.ENDED


def test_every_refusal_has_words():
    source = inspect.getsource(wording_of_refusals)
    unworded = [it.__name__ for it in refusals.TableRefusal.__subclasses__() if f".{it.__name__}" not in source]
    assert unworded == []


async def test_a_chat_has_one_live_table(room):
    change = Change(room.store, room.clock())
    await open_lobby(change)
    with pytest.raises(refusals.ChatHasATable):
        await open_lobby(change)


async def test_nobody_moves_while_a_game_is_paused(room):
    change = Change(room.store, room.clock())
    table = await open_lobby(change)
    await lobby.join(change, table, BOB)
    await lobby.begin(change, table, ANN, Random(1))
    await proposals.propose(change, table, ANN, True, "pause")
    play = Play(change, table)
    with pytest.raises(refusals.Paused):
        await turns.give_answer(play, play.turn, turns.read_answer(play, play.turn, "auction 4"))
