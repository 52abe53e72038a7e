"""What a board's message holds: the game's picture or its text, and the story of a phase."""

from collections.abc import Sequence
from typing import Any

from bot.chat import Picture, Post
from bot.documents.story import Board
from bot.documents.table import Table
from bot.games import PRESENTERS
from bot.games.presenter import Narrator
from bot.outbox.story import ToldPhase, heading, phases_of, told, without_running_auction
from bot.text import Line, Translator, count_fitting, folded, paragraphs
from render.theme import SEA

LONGEST_STORY = 960
"""With the line that says that it was cut, it still fits under a picture on Telegram."""
LONGEST_DESCRIPTION = 2400


def empty_board(say: Translator, game: str, board: Board) -> Post:
    return board_post([heading(say, PRESENTERS[game], board.round, board.phase)])


def board_post(story: Sequence[Line], picture: Picture | None = None, kept_picture: str | None = None) -> Post:
    return Post(story, pictures=[picture] if picture else (), colour=SEA, kept_picture=kept_picture)


def board_in_words(say: Translator, story: Sequence[Line], picture: Picture) -> Post:
    """The story comes first, since a screen reader starts there."""
    description = picture.lines[: count_fitting(picture.lines, LONGEST_DESCRIPTION)]
    return board_post(paragraphs(story, folded(description), [say("/map text and /market text have the details.")]))


def board_story(narrator: Narrator[Any], table: Table, board: Board) -> list[Line]:
    """`narrator` has the table's present view."""
    say, presenter = narrator.say, PRESENTERS[table.game]
    moves: Sequence[Any] = table.story.moves_of(board)
    if narrator.view.bidding and board == table.story.boards[-1]:
        moves = without_running_auction(presenter, moves)
    phases = phases_of(presenter, say, moves)
    if board.phase in narrator.view.PHASES and not any(move.phase == board.phase for move in moves):
        phases.append(ToldPhase(heading(say, presenter, board.round, board.phase), []))
    story = told(presenter, narrator, phases, LONGEST_STORY)
    return story.lines if story.is_whole else [say("In short; /log has it all."), *story.lines]
