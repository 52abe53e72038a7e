"""Power Grid's rules are a value that follows from the set-up, and nothing reads a figure from anywhere else."""

import os
import pickle
import shutil
import subprocess
import sys
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from random import Random

import pytest

from bot.games import powergrid
from bot.languages import translator
from engine.frozen import replace
from engine.plants.catalogue import Catalogue
from engine.powergrid import events
from engine.powergrid.deck import DeckRecipe, Pile, deal
from engine.powergrid.deck_knowledge import imagine_deck
from engine.powergrid.queries.city_prices import sites
from engine.powergrid.queries.fuel_prices import stalls
from engine.powergrid.setup import opening
from engine.powergrid.state import Chance, Setup
from engine.robots.simulation import robot_move
from render.powergrid import MAP, MARKET
from render.powergrid.map import draw_map
from tests.support.pictures import scene, texts
from tests.support.positions import ANN, CARD, GAME, position, robot_game

ROOT = Path(__file__).parents[2]


def test_equal_set_ups_share_one_rules():
    assert position("auction").rules is position("build").rules
    assert position("auction").rules is not position("auction", first_game=True).rules


def test_a_changed_copy_has_its_own_rules():
    state = position("build")
    assert state.rules.board.id == "germany"
    usa = replace(state.setup, map="usa", regions=("northwest", "midwest", "south"))
    assert usa.rules.board.id == "usa"
    assert replace(state, setup=usa).rules.board.id == "usa"
    assert replace(state.setup, players=2).rules.plant_limit == 4


def test_rules_do_not_travel_with_a_view():
    view = GAME.view(position("build"), ANN)
    sites(view, ANN)
    assert b"Rules" not in pickle.dumps(view)
    assert "Rules" not in repr(view)
    assert pickle.loads(pickle.dumps(view)).rules is view.rules


def test_an_imagined_deck_looks_the_same_as_the_real_one():
    _, states = robot_game()
    for state in states[::10]:
        view = GAME.view(state, ANN)
        deck = imagine_deck(view.rules.deck, view.deck_knowledge, Random(1))
        assert len(deck) == len(state.deck)
        assert set(deck) <= {*view.unseen, *view.buried, CARD}
    opening_view = GAME.view(states[0], ANN)
    assert imagine_deck(opening_view.rules.deck, opening_view.deck_knowledge, Random(1))[0] == 13


@cache
def with_other_figures(usual):
    plants = {number: plant._replace(output=plant.output + 1) for number, plant in usual.catalogue.plants.items()}
    dearer = [track.model_copy(update={"prices": tuple(price + 1 for price in track.prices)}) for track in usual.tracks]
    return replace(
        usual,
        catalogue=Catalogue(plants, usual.catalogue.fuels, usual.catalogue.hybrid_fuels, "cities"),
        deck=DeckRecipe(usual.deck.plants, usual.deck.market, (Pile((14,)), *usual.deck.piles[1:])),
        tracks=tuple(dearer),
        slot_prices=dict.fromkeys(usual.cities, (7, 9, 11)),
        incomes=tuple(range(31, 200, 10)),
        plants_on_offer=3,
        starting_cash=61,
        plant_limit=4,
        step2_cities=4,
        end_cities=9,
    )


@dataclass(frozen=True)
class ChangedSetup(Setup):
    @property
    def rules(self):
        return with_other_figures(Setup(self.map, self.regions, self.players, revision=1).rules)


def changed_opening():
    setup = ChangedSetup("germany", ("north_west", "west", "south_west"), 3, revision=1)
    return opening(setup, Chance((0, 1, 2), deal(setup.rules.deck, Random(1)).deck, None, seed=1))


def test_a_game_opens_under_changed_figures():
    state = changed_opening()
    assert state.cash == (61, 61, 61)
    assert state.offer == (3, 4, 5)
    assert state.deck[0] == 14
    assert set(sites(state, ANN).values()) == {7}
    assert [stall.prices[0] for stall in stalls(state)] == [2, 4, 8, 15]


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_robots_play_a_whole_game_under_changed_figures(level):
    state = changed_opening()
    while (seat := state.turn) is not None:
        before = state
        state, news = GAME.apply(state, seat, robot_move(GAME, state, seat, level))
        for event in news:
            if isinstance(event, events.Powered):
                output = sum(position("power").catalogue.plants[plant].output + 1 for plant in event.plants)
                assert event.cities == min(output, len(before.companies[seat].cities))
                assert event.income == 31 + 10 * event.cities
        if before.phase == "build" and state.phase != "build":
            assert (state.phase == "over") == (state.most_cities >= 9)
        if state.phase == "power":
            assert (state.step > 1) == (state.most_cities >= 4)
    assert state.most_cities < 17


def test_pictures_and_the_rulebook_show_changed_figures():
    state = changed_opening()
    assert "open at 7" in " ".join(MAP.describe(scene(state)))
    assert texts(draw_map(scene(state))).count("7") >= len(state.rules.cities)
    market = MARKET.describe(scene(state))
    assert "4 more cities until Step 2." in market
    assert "The game ends at 9 cities." in market
    building = powergrid.POWER_GRID.rules(translator(), GAME.view(state, ANN), "building")
    assert "Slots cost 7, 9 and 11." in " ".join(map(str, building.lines))


PRICES_BY_REVISION = """
from bot.games.powergrid import POWER_GRID
from bot.languages import translator
from engine.frozen import replace
from engine.powergrid.queries.city_prices import quote
from render.powergrid import MAP
from render.powergrid.map import draw_map
from render.scene import Scene

game, say = POWER_GRID.game, translator()
new = game.start(3, {"regions": ["north_west", "west", "south_west"]}, 1)
old = replace(new, setup=replace(new.setup, revision=1))
for state in (new, old):
    scene = Scene(game.view(state, None), ("Ann", "Bob", "Cy"), say.t)
    is_drawn = any(thing.what == "cost 77" for thing in draw_map(scene).drawn)
    is_described = "Kiel 77" in " ".join(MAP.describe(scene))
    is_in_rules = "with 60 Elektro" in str(POWER_GRID.rules(say, scene.view, "").lines[3])
    print(state.revision, quote(state, 0, ("flensburg", "kiel")).total, is_drawn, is_described, is_in_rules)
print(POWER_GRID.rules(say, None, "").lines[3])
"""


def test_a_game_keeps_its_figures_when_a_revision_ships(tmp_path):
    for package in ("engine", "render", "bot"):
        shutil.copytree(ROOT / package, tmp_path / package)
    data = tmp_path / "engine" / "powergrid" / "data"
    for name, was, now in (
        ("maps/germany.toml", '"flensburg", b = "kiel", cost = 4 ', '"flensburg", b = "kiel", cost = 77 '),
        ("editions/classic.toml", "starting_cash = 50", "starting_cash = 60"),
    ):
        corrected = data / "revision-2" / name
        corrected.parent.mkdir(parents=True)
        corrected.write_text((data / name).read_text("utf-8").replace(was, now), "utf-8")
    command = [sys.executable, "-c", PRICES_BY_REVISION]
    environment = os.environ | {"PYTHONPATH": str(tmp_path)}
    output = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True, check=True).stdout
    new, old, without_table = output.splitlines()
    assert new == "2 97 True True True"
    assert old == "1 24 False False False"
    assert "with 60 Elektro" in without_table
