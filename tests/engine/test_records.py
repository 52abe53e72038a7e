import json
import re
from pathlib import Path

import pytest

import engine
from engine import RecordError, read_records, replay, write_record
from engine.records.replay import replay_states
from tests.support.positions import robot_game

RECORD, _ = robot_game()
LINE = write_record(RECORD)
NOTED = RECORD.model_copy(update={"note": "Grüße aus Köln"})
NOTED_LINE = write_record(NOTED)
"""A line that is not ASCII, so that its encoding matters."""


def changed(**keys):
    fields = json.loads(LINE) | keys
    return json.dumps({key: value for key, value in fields.items() if value is not ...})


def replayed(**keys):
    return replay(*read_records(changed(**keys)))


def moves(count, **last):
    kept = json.loads(LINE)["moves"][:count]
    return [*kept[:-1], kept[-1] | last]


def test_the_public_api_is_small():
    assert sorted(engine.__all__) == ["Record", "RecordError", "Replay", "read_records", "replay", "write_record"]


def test_a_record_survives_reading_and_writing_with_keys_of_other_programs():
    line = write_record(*read_records(changed(note="mine")))
    assert json.loads(line) == json.loads(LINE) | {"note": "mine"}
    assert list(json.loads(LINE))[:3] == ["format", "game", "options"]


@pytest.mark.parametrize(
    "saved",
    [
        f"{NOTED_LINE}\r\n\r\n{NOTED_LINE}\r\n".encode("utf-8-sig"),
        f"{NOTED_LINE}\n{NOTED_LINE}".encode("utf-16"),
        f"\ufeff{NOTED_LINE}\n{NOTED_LINE}".encode("utf-16-be"),
        f"{NOTED_LINE}\n{NOTED_LINE}".encode("utf-16-le"),
        f"{NOTED_LINE}\r{NOTED_LINE}".encode("cp1252"),
        json.dumps([json.loads(NOTED_LINE)] * 2, indent=2),
    ],
    ids=["bom and blank lines", "utf-16", "big-endian", "utf-16 without a bom", "ansi", "an indented list"],
)
def test_a_file_reads_the_same_however_it_was_saved(saved):
    assert read_records(saved) == [NOTED, NOTED]


def test_the_envelope_may_be_absent_and_a_record_may_stop_anywhere():
    outcome = replayed(format=..., game=..., options=..., moves=moves(9), result=...)
    assert outcome.ok
    assert len(outcome.after) == 9
    assert outcome.result is None


def test_options_may_be_a_list_of_names():
    assert read_records(changed(options=["first-game"]))[0].options == {"first-game": True}


def test_unseen_cards_are_dealt_afresh():
    [record] = read_records(changed(deck=[13, *[None] * 29, "step3"], step3_deck=None, moves=moves(1), result=...))
    assert replay(record).ok
    one, _ = next(replay_states(record, seed=1))
    other, _ = next(replay_states(record, seed=2))
    assert one.deck[0] == other.deck[0] == 13
    assert one.deck != other.deck


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"deck": [13, 40, 40, *RECORD.deck[3:]]}, "plant 40 is listed"),
        ({"deck": [13, 41, *RECORD.deck[2:]]}, "there is no plant 41"),
        ({"deck": [13, 5, *RECORD.deck[2:]]}, "plant 5 starts in the market"),
        ({"deck": RECORD.deck[1:]}, "31 cards"),
        ({"deck": RECORD.deck[::-1]}, "plant 13 goes on top"),
        ({"deck": ...}, "deck: missing"),
        ({"step3_deck": [3]}, "step3_deck: what is shuffled there is 29, 37"),
        ({"map": "mars"}, "'mars' is not one of"),
        ({"cities": RECORD.cities[1:]}, "is missing from a region"),
        ({"cities": RECORD.cities[7:]}, "4 regions, not 3"),
        ({"cities": ["Atlantis"]}, "'Atlantis' is not on"),
        ({"seats": ["A", "A", "B", "C"]}, "same name"),
        ({"first_order": ["A", "B"]}, "each seat once"),
        ({"options": {"moon": True}}, "options.moon"),
        ({"game": "chess"}, "'chess' is not one of"),
        ({"format": 2}, "newer release"),
        ({"moves": [{"by": "A"}]}, "moves.0.do: missing"),
    ],
)
def test_an_impossible_record_is_refused_with_its_cause(keys, cause):
    with pytest.raises(RecordError, match=cause):
        replayed(**keys)


def test_a_fault_names_its_line():
    with pytest.raises(RecordError, match="line 3: not JSON"):
        read_records(f"{LINE}\n\n{LINE[:90]}\n")


@pytest.mark.parametrize("last", [{"do": "buy 99 coal"}, {"by": "nobody"}])
def test_a_refused_move_stops_the_replay(last):
    outcome = replayed(moves=[*moves(5, **last), *moves(1)])
    assert not outcome.ok
    assert len(outcome.after) == 4
    assert outcome.difference is None


def test_the_first_unmet_expectation_is_named():
    assert "money.A is 50, but the record expects 7" in replayed(moves=moves(1, then={"money": {"A": 7}})).difference
    assert "ranking" in replayed(result={"ranking": RECORD.result["ranking"][::-1]}).difference
    assert "not over" in replayed(moves=moves(3)).difference


def test_the_manuals_example_runs(monkeypatch):
    monkeypatch.chdir(Path(__file__).parents[2])
    [example] = re.findall(r"```python\n(.*?)```", Path("docs/records.md").read_text(encoding="utf-8"), re.DOTALL)
    names = {}
    exec(example, names)
    assert names["outcome"].ok
