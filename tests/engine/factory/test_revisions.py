"""A second revision of Factory Manager's data changes new games, and no others."""

import shutil
from dataclasses import replace
from gettext import NullTranslations
from importlib.resources import files

import pytest

from bot.games.factory.rulebook import rules
from bot.text import Translator
from engine import frozen
from engine.factory import energy, setup
from engine.factory.components import figures_of
from engine.factory.sheet import sheet_of
from engine.records.replay import replay_states
from engine.robots.simulation import simulate
from render.factory import FACTORIES, MARKET
from render.factory.floors import draw_factories
from tests.support.factories import FACTORY
from tests.support.pictures import assert_legible, scene, texts
from tests.support.positions import ANN

CORRECTIONS = {
    "figures.toml": {
        "rounds = 5": "rounds = 4",
        "starting_cash = 18": "starting_cash = 25",
        "\nworkers = 7": "\nworkers = 9",
        "hall = 10": "hall = 11",
        "extension_fee = 10": "extension_fee = 13",
        "revenue = 10": "revenue = 12",
        "[1, 2, 3, 4, 5, 6, 7, 8]": "[2, 3, 4, 5, 6, 7, 8, 9]",
        "[1, 0, 2, 2]": "[1, 0, 3, 1]",
    },
    "stand-in.csv": {",12,3": ",12,4"},
}


@pytest.fixture
def ship_revision_2(tmp_path, monkeypatch):
    """A function that does what a release with a `data/revision-2` folder would."""
    data = shutil.copytree(files("engine.factory") / "data", tmp_path / "data")
    (data / "revision-2").mkdir(exist_ok=True)
    for name, corrections in CORRECTIONS.items():
        text = (data / name).read_text(encoding="utf-8")
        for old, new in corrections.items():
            text = text.replace(old, new)
        (data / "revision-2" / name).write_text(text, encoding="utf-8")

    def ship():
        monkeypatch.setattr("engine.data_files.files", lambda package: tmp_path)
        monkeypatch.setattr(setup, "NEWEST_REVISION", 2)

    yield ship
    figures_of.cache_clear()
    sheet_of.cache_clear()


def final_state(record):
    *_, (state, _) = replay_states(record)
    return state


def test_a_new_game_is_set_up_by_the_new_revision(ship_revision_2):
    ship_revision_2()
    state = FACTORY.start(2, {"first-game": True}, 0)
    assert state.cash == (25, 25)
    assert state.available(ANN) == 9 - 2
    assert state.setup.tiles.discounts[12] == 4
    assert energy.outlook(state).highest == 2


def test_a_new_game_is_played_and_replayed_by_the_new_revision(ship_revision_2):
    ship_revision_2()
    final, record = simulate(FACTORY, ["easy", "normal", "normal"], {"first-game": True}, seed=1)
    first = final.factories[ANN].history[0]
    assert final.round == 4
    assert first.profit == 12 * min(first.production, first.storage) - 2 * first.energy
    assert final_state(record).cash == final.cash


def test_an_older_game_replays_and_looks_as_it_did(ship_revision_2):
    final, record = simulate(FACTORY, ["normal"] * 3, {}, seed=1)
    picture = FACTORIES.draw(scene(final))
    ship_revision_2()
    simulate(FACTORY, ["normal"] * 3, {}, seed=1)
    replayed = final_state(record)
    assert replayed.cash == final.cash
    assert FACTORIES.draw(scene(replayed)) == picture


@pytest.mark.parametrize(("revision", "discount"), [(1, 3), (2, 4)])
def test_a_record_without_components_gets_the_stand_in_of_its_own_revision(ship_revision_2, revision, discount):
    ship_revision_2()
    record = FACTORY.record(FACTORY.start(2, {}, 0), ["Ann", "Bob"], [])
    hidden_energy = [None] * figures_of(revision).rounds
    bare = record.model_copy(update={"components": None, "rules_revision": revision, "energy": hidden_energy})
    assert FACTORY.read_setup(bare, 0).setup.tiles.discounts[12] == discount


def test_pictures_show_the_figures_of_their_own_game(ship_revision_2):
    ship_revision_2()
    shown = scene(FACTORY.start(2, {}, 0))
    assert "Round 1 of 4" in MARKET.describe(shown)[0]
    assert "extend: 13" in texts(draw_factories(shown))
    assert_legible(draw_factories(shown))


def test_the_rules_give_the_figures_of_their_own_game(ship_revision_2):
    old = FACTORY.start(2, {}, 0)
    ship_revision_2()
    new = FACTORY.start(2, {}, 0)
    for state, cash in ((old, 18), (new, 25)):
        panel = rules(Translator(NullTranslations()), FACTORY.view(state, None), "overview")
        assert f"starting with {cash} Elektro" in " ".join(map(str, panel.lines))


def test_a_changed_copy_of_a_set_up_has_its_own_tiles(ship_revision_2):
    ship_revision_2()
    old = replace(FACTORY.start(2, {}, 0).setup, components=sheet_of(1).stand_in)
    assert old.tiles.discounts[12] == 3
    assert frozen.replace(old, components=sheet_of(2).stand_in).tiles.discounts[12] == 4
