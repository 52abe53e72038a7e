"""`powergrid review`."""

import json

import pytest

from engine import write_record
from engine.registry import GAMES
from engine.robots.simulation import simulate
from tests.support.bots import powergrid


def beginning(name, moves):
    _, record = simulate(GAMES[name], ["easy", "normal"], {}, 1)
    return record.model_copy(update={"moves": record.moves[:moves], "result": None})


def test_each_record_gets_a_line_of_json(tmp_path):
    records = [beginning("powergrid", 0), beginning("cardgame", 16), beginning("factory", 12)]
    run = powergrid(tmp_path, "review", "-", "--json", stdin="\n".join(map(write_record, records)))
    assert (run.returncode, run.stderr) == (0, "")
    empty, *others = map(json.loads, run.stdout.splitlines())
    assert empty == {"chances": [{"A": 0.5, "B": 0.5}], "decisions": {"A": [], "B": []}}
    for record, found in zip(records[1:], others, strict=True):
        assert len(found["chances"]) >= 2
        assert found["decisions"]["A"]
        for seat, decisions in found["decisions"].items():
            assert [it["loss"] for it in decisions] == sorted((it["loss"] for it in decisions), reverse=True)
            for decision in decisions:
                assert decision.keys() == {"move", "better", "loss"}
                assert record.moves[decision["move"]].by == seat
                assert 0 < decision["loss"] <= 1


def test_a_refused_move_is_named_and_what_came_before_it_is_reviewed(tmp_path):
    record = json.loads(write_record(beginning("factory", 12)))
    record["moves"][11]["do"] = "bid 900"
    run = powergrid(tmp_path, "review", "-", stdin=json.dumps(record))
    assert run.returncode == 1
    assert "refused: move 11" in run.stderr
    assert "a robot's estimate" in run.stdout
    assert "Better: " in run.stdout


@pytest.mark.parametrize("given", ["", "{}", "not json"])
def test_what_is_no_record_exits_2(tmp_path, given):
    run = powergrid(tmp_path, "review", "-", stdin=given)
    assert run.returncode == 2
    assert "line 1" in run.stderr
