"""What has lately happened in a game, and which of the chat's boards tells which part of it."""

from bot.documents.stored import StoredValue
from engine.types import Json

BOARDS_KEPT = 3
"""The current board, and earlier ones whose last edit may still be waiting."""
MOVES_KEPT = 400
"""More gather only where robots play by themselves, or in a phase of very long wars between limits."""
MOVES_KEPT_AT_THE_END = 40
"""More than the last board has room to tell."""


class ToldMove(StoredValue):
    index: int
    """Its place in the log."""
    round: int
    phase: str
    events: list[Json]


class Board(StoredValue):
    """A message with the game's picture. It tells the moves from its own first up to the next board's."""

    id: int
    round: int
    phase: str
    first_move: int


class Story(StoredValue):
    moves: list[ToldMove] = []
    boards: list[Board] = []
    last_board: int = 0
    """The last id that was given to a board."""

    def add(self, move: ToldMove) -> None:
        self.moves.append(move)
        if len(self.moves) > MOVES_KEPT:
            self._forget_oldest(self.boards[-1] if self.has_board_for(move.round, move.phase) else None)

    def _forget_oldest(self, current: Board | None) -> None:
        """A board that told of that move is edited no more, unless it is the current one."""
        forgotten = self.moves.pop(0)
        self.boards = [board for board in self.boards if board is current or board.first_move > forgotten.index]

    def has_board_for(self, round_number: int, phase: str) -> bool:
        return bool(self.boards) and (self.boards[-1].round, self.boards[-1].phase) == (round_number, phase)

    def open_board(self, round_number: int, phase: str, log_length: int) -> Board:
        """A new board takes over this phase's moves. Phases in which nobody was asked stay with the one before."""
        taken_over = [it for it in self.moves if not self.boards or (it.round, it.phase) == (round_number, phase)]
        self.last_board += 1
        first_move = taken_over[0].index if taken_over else log_length
        board = Board(id=self.last_board, round=round_number, phase=phase, first_move=first_move)
        self.boards = [*self.boards, board][-BOARDS_KEPT:]
        self.moves = [move for move in self.moves if move.index >= self.boards[0].first_move]
        return board

    def moves_of(self, board: Board) -> list[ToldMove]:
        later_starts = [other.first_move for other in self.boards if other.id > board.id]
        own_or_later = [move for move in self.moves if move.index >= board.first_move]
        return [move for move in own_or_later if not later_starts or move.index < later_starts[0]]

    def cut(self, log_length: int) -> None:
        """Forget the moves that were taken back, and the boards of the phases that they led to."""
        self.moves = [move for move in self.moves if move.index < log_length]
        self.boards = [board for board in self.boards if board.first_move <= log_length]

    def shorten_for_keeping(self) -> None:
        """A finished table is stored for good."""
        while len(self.moves) > MOVES_KEPT_AT_THE_END:
            self._forget_oldest(self.boards[-1] if self.boards else None)

    def start_afresh(self) -> None:
        """The boards so far stay in their chat as they are."""
        self.moves = []
        self.boards = []
