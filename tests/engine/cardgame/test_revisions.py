"""A second revision of the data, shipped in a copy of the engine, changes new games only."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import engine
from engine import frozen, write_record
from engine.robots.simulation import simulate
from engine.sheets.sets import ComponentSet
from tests.support.cards import CARDS, KEYS

ROOT = Path(engine.__file__).parent.parent
CORRECTIONS = {
    "figures.toml": {
        "starting_cash = 12": "starting_cash = 20",
        "plant_limit = 3": "plant_limit = 4",
        "market_size = 8": "market_size = 7",
        "singles = [2, 2, 2, 1]": "singles = [0, 0, 0, 0]",
        "renovation_cards = 5": "renovation_cards = 4",
        "elektro_a_point = 10": "elektro_a_point = 5",
        "large_removed = 6, column = 4": "large_removed = 5, column = 5",
    },
    "stand-in.csv": {"plant,2,small,coal,1,4": "plant,2,small,coal,1,5", "renovation,5,,,,,,5,3\n": ""},
}
LATER_RELEASE = """
import json, sys
from gettext import NullTranslations

from bot.games.cardgame.rulebook import rules
from bot.text import Translator
from engine import read_records, write_record
from engine.cardgame.game import CARD_GAME as game
from engine.records.replay import replay_states
from engine.robots.simulation import robot_move

def overview(view):
    return " ".join(map(str, rules(Translator(NullTranslations()), view, "overview").lines))

[record] = read_records(sys.stdin.read())
opening = state = next(iter(replay_states(record)))[0]
moves = []
while (seat := state.turn) is not None:
    seat, move = game.forced_move(state) or (seat, robot_move(game, state, seat, "normal"))
    moves.append((seat, game.write_move(state, move)))
    state, _ = game.apply(state, seat, move)
new = game.start(3, {}, 0)
print(json.dumps({
    "old record": write_record(game.record(state, record.seats, moves)),
    "old rules": overview(game.view(opening, None)),
    "new rules": overview(None),
    "new cash": new.cash[0],
    "new income of plant 2": new.catalogue.plants[200].output,
}))
"""


@pytest.fixture(scope="module")
def record():
    return simulate(CARDS, ["normal"] * 3, {"renovation": True}, seed=2)[1]


@pytest.fixture(scope="module")
def later_release(tmp_path_factory, record):
    """What a release with revision 2 makes of a new game, and of an old record that names no components."""
    folder = tmp_path_factory.mktemp("release")
    shutil.copytree(ROOT / "engine", folder / "engine")
    for package in ("bot", "render"):
        (folder / package).symlink_to(ROOT / package)
    data = folder / "engine" / "cardgame" / "data"
    (data / "revision-2").mkdir()
    for name, corrections in CORRECTIONS.items():
        text = (data / name).read_text(encoding="utf-8")
        for old, new in corrections.items():
            assert old in text
            text = text.replace(old, new)
        (data / "revision-2" / name).write_text(text, encoding="utf-8")
    fields = json.loads(write_record(record))
    del fields["components"]
    command = [sys.executable, "-c", LATER_RELEASE]
    return json.loads(subprocess.check_output(command, input=json.dumps(fields), cwd=folder, text=True))


def test_an_old_game_keeps_its_stand_in_its_robots_moves_and_its_score(later_release, record):
    assert later_release["old record"] == write_record(record)


def test_a_new_game_has_the_newest_figures_and_stand_in(later_release):
    assert later_release["new cash"] == 20
    assert later_release["new income of plant 2"] == 5


def test_the_rules_quote_the_tables_own_revision(later_release):
    assert "starts with 12 Elektro" in later_release["old rules"]
    assert "starts with 20 Elektro" in later_release["new rules"]


def test_a_changed_copy_of_a_setup_has_its_own_cards():
    setup = CARDS.start(3, {}, 0).setup
    assert setup.cards.catalogue.plants[KEYS["2"]].output == 4
    sheet = setup.components.sheet.replace("plant,2,small,coal,1,4", "plant,2,small,coal,1,5")
    changed = frozen.replace(setup, components=ComponentSet("ours", sheet))
    assert changed.cards.catalogue.plants[KEYS["2"]].output == 5
