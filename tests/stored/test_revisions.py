"""Released data never changes, and a correction reaches only the games that begin after it."""

import re
import shutil
from hashlib import sha256
from pathlib import Path

import pytest

from engine import read_records, write_record
from engine.registry import GAMES
from engine.robots.simulation import simulate
from tests.support.bots import powergrid

ROOT = Path(__file__).parents[2]
RELEASED_FILES = {
    "engine/cardgame/data/figures.toml": "5abb21c12bcff21ca7433e45c6413094",
    "engine/cardgame/data/stand-in.csv": "0939885c7d807c73c50b8bc0bb0ee643",
    "engine/factory/data/figures.toml": "0396b593977b691e6077e442e3229e97",
    "engine/factory/data/stand-in.csv": "aba201774b18ba82ad15badb43e80d09",
    "engine/powergrid/data/editions/classic.toml": "6778aca1fe999dfb8ec26bb398114695",
    "engine/powergrid/data/editions/recharged.toml": "6ad69d0808ea53e47a91b1e359c99a95",
    "engine/powergrid/data/maps/australia.toml": "cbfb2141ecd70a37c3078eb3e8ec9ce1",
    "engine/powergrid/data/maps/baden_wuerttemberg.toml": "9156280a35d6bf396aba49060d210cca",
    "engine/powergrid/data/maps/benelux.toml": "e88cb1aa7ccdbb7cb55ba3cefdb0ee8c",
    "engine/powergrid/data/maps/brazil.toml": "33ae7f0bc85d33af2470b0b6e733330f",
    "engine/powergrid/data/maps/central_europe.toml": "851f36424ec8ac91687d37fb44780919",
    "engine/powergrid/data/maps/china.toml": "b9675283b5336152cc34755886bbf609",
    "engine/powergrid/data/maps/france.toml": "4517124930c08494f0857f48ccf504fa",
    "engine/powergrid/data/maps/germany.toml": "82f96c09ed549be8a759cb60420e3223",
    "engine/powergrid/data/maps/india.toml": "6b7ab2985b9fc32476ad6fca16ea018a",
    "engine/powergrid/data/maps/italy.toml": "d3d06b97533cda3d268853338d559a30",
    "engine/powergrid/data/maps/japan.toml": "2af2e4bd97e0639445bbd1d67345f730",
    "engine/powergrid/data/maps/korea.toml": "9273c68e8e97558543f67571093b6b07",
    "engine/powergrid/data/maps/middle_east.toml": "fb962811a0630d726c19fdc0b4ef20e4",
    "engine/powergrid/data/maps/northern_europe.toml": "a22eea6360374a75370f64104c9e2f18",
    "engine/powergrid/data/maps/quebec.toml": "181afd81f32a7afdedaaddabdafd6393",
    "engine/powergrid/data/maps/russia.toml": "fdabdad4a6de76009f8e396b2e8a3b6b",
    "engine/powergrid/data/maps/south_africa.toml": "a57b82b2a30cf09cef511a671e169c06",
    "engine/powergrid/data/maps/spain_portugal.toml": "b027d92e2a943562f05d06471f1e8dea",
    "engine/powergrid/data/maps/uk_ireland.toml": "7824bbeecb06edea58a2b4eac72e1f0c",
    "engine/powergrid/data/maps/usa.toml": "1d0279f3a773e9342469f49b0fdb3620",
    "engine/powergrid/data/plants.toml": "ba2d2846300f9d4896957ca99a61a5c3",
    "engine/powergrid/data/stand-in.csv": "2b2ad13046e95cdeac7f0d776330f356",
}
"""The start of each data file's SHA-256. Once a file is released, its line never changes."""
ROBOTS_FILES = ("judge.toml", "calibration.toml")


@pytest.mark.parametrize("path", RELEASED_FILES)
def test_released_data_is_unchanged(path):
    digest = sha256((ROOT / path).read_text(encoding="utf-8").encode()).hexdigest()
    assert digest.startswith(RELEASED_FILES[path]), "Put a correction into a new revision: see engine/data_files.py"


def test_every_data_file_has_its_hash_here():
    files = [file for file in ROOT.glob("engine/*/data/**/*") if file.suffix in (".toml", ".csv")]
    assert {
        file.relative_to(ROOT).as_posix() for file in files if file.name not in ROBOTS_FILES
    } == RELEASED_FILES.keys()


def ship_a_correction(folder, game, name, pattern, replacement):
    """From now on, the bot that runs in this folder has a revision 2 of one data file."""
    shutil.copytree(ROOT / "engine", folder / "engine")
    data = folder / "engine" / game / "data"
    corrected, count = re.subn(pattern, replacement, (data / name).read_text(encoding="utf-8"))
    assert count
    (data / "revision-2" / name).parent.mkdir(parents=True)
    (data / "revision-2" / name).write_text(corrected, encoding="utf-8")


def play(folder, *lines):
    played = powergrid(folder, "play", stdin="\n".join(lines))
    assert played.stderr == ""
    return played.stdout


CORRECTIONS = {
    "powergrid": ("maps/germany.toml", r"cost = \d+", "cost = 30"),
    "cardgame": ("figures.toml", r"starting_cash = \d+", "starting_cash = 3"),
    "factory": ("figures.toml", r"revenue = \d+", "revenue = 7"),
}


@pytest.mark.parametrize("game", CORRECTIONS)
def test_an_old_game_is_logged_rewound_and_exported_by_its_own_revision(tmp_path, game):
    _, whole = simulate(GAMES[game], ["normal"] * 3, {}, seed=1)
    unfinished = whole.model_copy(update={"moves": whole.moves[:-25], "result": None})
    (tmp_path / "game.jsonl").write_text(write_record(unfinished), encoding="utf-8")
    released, corrected = tmp_path / "released", tmp_path / "corrected"
    released.mkdir()
    play(released, "/settings text-only on", f"A: /table import {tmp_path / 'game.jsonl'}")
    shutil.copytree(released, corrected)
    ship_a_correction(corrected, game, *CORRECTIONS[game])
    outputs = []
    for folder in (released, corrected):
        seen = play(folder, "A: /log 4", "/table rewind round 4", "/status", "/map")
        outputs.append((seen, powergrid(folder, "export").stdout))
    (seen, record), (seen_after_correction, record_after_correction) = outputs
    assert "The game is rewound" in seen
    assert seen_after_correction == seen
    assert read_records(record_after_correction)[0].moves == read_records(record)[0].moves
    assert powergrid(corrected, "replay", tmp_path / "game.jsonl").returncode == 0


@pytest.mark.parametrize("game", CORRECTIONS)
def test_a_new_game_is_played_by_the_correction_and_names_it(tmp_path, game):
    released, corrected = tmp_path / "released", tmp_path / "corrected"
    released.mkdir()
    ship_a_correction(corrected, game, *CORRECTIONS[game])
    [old] = read_records(simulated(released, game))
    [new] = read_records(written := simulated(corrected, game))
    assert new.rules_revision == 2
    assert new.result != old.result
    assert powergrid(corrected, "replay", "-", stdin=written).returncode == 0
    assert "rules_revision: 2 is from a newer release" in powergrid(released, "replay", "-", stdin=written).stderr


def simulated(folder, game):
    powergrid(folder, "simulate", "--game", game, "--players", 3, "--seed", 1, "--out", "simulated.jsonl")
    return (folder / "simulated.jsonl").read_text(encoding="utf-8")
