"""Processor time and size of each picture, the boards among them, over the phases of whole games."""

from io import BytesIO
from statistics import median
from time import process_time

from PIL import Image

from bot.games import PRESENTERS
from bot.languages import translator
from engine.records.replay import replay_states
from engine.robots.simulation import SEAT_NAMES, simulate
from render.scene import Scene


def whole_games(game):
    """The states of one game for each number of players, on the two maps in turn."""
    for players in game.player_counts({}):
        options = {"map": ("germany", "usa")[players % 2]} if game.id == "powergrid" else {}
        _, record = simulate(game, ["normal"] * players, options, seed=players)
        yield players, [state for state, _ in replay_states(record)]


def states_to_draw(presenter, name, states):
    """The last state of each decision in each round. A picture of the end is drawn twice, to time it warm too."""
    if name in ("result", presenter.animation):
        return [states[-1], states[-1]]
    return list({(state.round, state.decision): state for state in states}.values())


def measure(presenter, name, games):
    picture_type = presenter.pictures[name]
    cold, warm, sizes, sides = [], [], [], []
    for players, states in games:
        for index, state in enumerate(states_to_draw(presenter, name, states)):
            scene = Scene(presenter.game.view(state, 0), SEAT_NAMES[:players], translator().t, viewer=0)
            started = process_time()
            file = picture_type.draw(scene)
            milliseconds = 1000 * (process_time() - started)
            if index == 0:
                cold.append(milliseconds)
            else:
                warm.append(milliseconds)
            sizes.append(len(file) / 1000)
            sides.append(max(Image.open(BytesIO(file)).size))
    print(
        f"{presenter.game.id} {name}: warm {median(warm):.0f} ms (slowest of {len(warm)}: {max(warm):.0f}),",
        f"first {max(cold):.0f} ms, at most {max(sizes):.0f} KB, long side {min(sides)} to {max(sides)} px",
    )


def main() -> None:
    for presenter in PRESENTERS.values():
        games = list(whole_games(presenter.game))
        for name in presenter.pictures:
            measure(presenter, name, games)


if __name__ == "__main__":
    main()
