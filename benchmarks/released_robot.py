"""The hard robot of the release, which plays from a process of its own: two engines cannot be imported side by side.

That process runs this file in the release's folder. It reads a game so far on each line, and writes its move.
"""

import json
import subprocess
import sys
from functools import cache, lru_cache


@cache
def _process(folder):
    command = [sys.executable, "-c", f"import runpy; runpy.run_path({__file__!r}, run_name='__main__')"]
    return subprocess.Popen(command, cwd=folder, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


def released_move(folder, name, players, typed_options, seed, moves):
    """The move, as a record writes it, after these moves. A seed gives the same deal in both engines."""
    process = _process(folder)
    print(json.dumps([name, players, typed_options, seed, moves]), file=process.stdin, flush=True)
    return json.loads(process.stdout.readline())


def _serve():
    from engine.games import GAMES
    from engine.simulation import robot_move

    @lru_cache(maxsize=1024)
    def state_after(name, players, typed_options, seed, moves):
        game = GAMES[name]
        if not moves:
            return game.start(players, game.read_options(typed_options), seed)
        state = state_after(name, players, typed_options, seed, moves[:-1])
        return game.apply(state, state.turn, game.read_move(state, state.turn, moves[-1]))[0]

    for line in sys.stdin:
        name, players, typed_options, seed, moves = json.loads(line)
        game, state = GAMES[name], state_after(name, players, typed_options, seed, tuple(moves))
        print(json.dumps(game.write_move(state, robot_move(game, state, state.turn, "hard"))), flush=True)


if __name__ == "__main__":
    _serve()
