"""Power Grid's layouts, held against the map files. A whole map that is sound is sound for any choice of regions."""

import pytest

from render.powergrid.layout import LAYOUTS, layout
from tools.layouts.build import lay_out
from tools.layouts.checks import faults
from tools.layouts.source import BOARDS, map_ids, network_of, read_network, read_settings, read_toml

MAPS = sorted(file.stem for file in BOARDS.glob("*.toml"))
RECHARGED = read_toml(BOARDS.parent / "editions" / "recharged.toml")["maps"]
REPRINTED = sorted(map_id for map_id, changes in RECHARGED.items() if "reprint" in changes)


def reprinted_network(map_id):
    board, reprint = read_toml(BOARDS / f"{map_id}.toml"), RECHARGED[map_id]["reprint"]
    replacements = reprint.get("cities", {})
    new_ids = {old: city["id"] for old, city in replacements.items()}
    links = {}
    for link in board["connections"] + reprint["connections"]:
        a, b = (new_ids.get(link[end], link[end]) for end in "ab")
        links[frozenset((a, b))] = {"a": a, "b": b, "cost": link["cost"]}
    for pair in reprint.get("cut", []):
        del links[frozenset(pair)]
    cities = [replacements.get(city["id"], city) for city in board["cities"]]
    return network_of(board | {"cities": cities, "connections": list(links.values())})


def faults_of_germany(**moved):
    """Germany's faults when cities stand at other points."""
    fields = layout("germany").model_dump()
    for city, (x, y) in moved.items():
        fields["cities"][city] |= {"x": x, "y": y}
    return faults(fields, read_network("germany"))


@pytest.mark.parametrize("map_id", MAPS)
def test_every_map_has_a_sound_layout(map_id):
    assert faults(layout(map_id).model_dump(), read_network(map_id)) == []


@pytest.mark.parametrize("map_id", REPRINTED)
def test_every_reprinted_map_has_a_sound_layout(map_id):
    assert faults(layout(map_id, "recharged").model_dump(), reprinted_network(map_id)) == []


def test_a_map_that_is_not_reprinted_looks_the_same_in_both_editions():
    assert layout("france", "recharged") == layout("france")


def test_plates_that_touch_are_a_fault():
    assert "kiel touches rostock" in faults_of_germany(kiel=(720, 150))


def test_a_line_under_another_plate_is_a_fault():
    assert "berlin–schwerin passes under rostock" in faults_of_germany(rostock=(804, 324))


def test_plates_that_the_board_has_no_room_for_are_a_fault():
    assert "the plates fit no arrangement of the board" in faults_of_germany(dresden=(1075, 669))


def test_a_layout_of_another_edition_is_a_fault():
    found = faults(layout("usa").model_dump(), reprinted_network("usa"))
    assert "knoxville–raleigh has no badge" in found
    assert "boise–cheyenne is not on the map" in found


def test_the_tool_has_a_file_for_every_layout_that_it_wrote():
    written = [file.stem for file in LAYOUTS.glob("*.toml") if "tools.layouts" in file.read_text(encoding="utf-8")]
    assert sorted(written) == map_ids()


def test_the_same_seed_gives_the_same_layout():
    def quick_layout():
        return lay_out("australia", read_network("australia"), read_settings("australia"), rounds=2, sweeps=3)

    assert quick_layout() == quick_layout()
