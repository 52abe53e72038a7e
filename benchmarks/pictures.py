"""Time and size of each picture, over the phases of whole games."""

from io import BytesIO
from statistics import median
from time import perf_counter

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
        yield players, [state for state, _ in replay_states(simulate(game, ["normal"] * players, options, players)[1])]


def measure(presenter, name, games):
    picture_type, cold, warm, sizes, sides = presenter.pictures[name], [], [], [], set()
    for players, states in games:
        phases = list({(state.round, state.decision): state for state in states}.values())
        for index, state in enumerate(phases[-1:] * 2 if name in ("result", presenter.animation) else phases):
            scene = Scene(presenter.game.view(state, 0), SEAT_NAMES[:players], translator().t, viewer=0)
            started = perf_counter()
            file = picture_type.draw(scene)
            (warm if index else cold).append(1000 * (perf_counter() - started))
            sizes.append(len(file) / 1000)
            sides.add(max(Image.open(BytesIO(file)).size))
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
