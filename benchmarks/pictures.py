"""Time and size of each picture, over the phases of whole games."""

from io import BytesIO
from statistics import median
from time import perf_counter

from PIL import Image

from bot.languages import voice
from render.powergrid import MAP, MARKET, REPLAY, RESULT
from render.scene import Scene
from tests.support.positions import GAME, NAMES, robot_game


def main() -> None:
    games = [robot_game(players, name)[1] for players, name in ((2, "germany"), (3, "usa"), (4, "germany"), (6, "usa"))]
    for subject in (MAP, MARKET, RESULT, REPLAY):
        cold, warm, sizes, sides = [], [], [], set()
        for states in games:
            phases = list({(state.round, state.phase): state for state in states}.values())
            for index, state in enumerate(phases if subject in (MAP, MARKET) else phases[-1:] * 2):
                scene = Scene(GAME.view(state, 0), NAMES[: len(state.companies)], voice().t, viewer=0)
                started = perf_counter()
                file = subject.draw(scene)
                (warm if index else cold).append(1000 * (perf_counter() - started))
                sizes.append(len(file) / 1000)
                sides.add(max(Image.open(BytesIO(file)).size))
        print(
            f"{subject.filename}: warm {median(warm):.0f} ms (slowest of {len(warm)}: {max(warm):.0f}),",
            f"first {max(cold):.0f} ms, at most {max(sizes):.0f} KB, long side {min(sides)} to {max(sides)} px",
        )


if __name__ == "__main__":
    main()
