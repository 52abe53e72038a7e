"""`powergrid replay`."""

import json
import sys

from bot.cli.records import located, records_in, refusal_reason, summary
from engine import Record, Replay, replay


def replay_file(file: str, trace: bool) -> bool:
    """Replay every record in a file, and return whether all went as recorded."""
    all_ok = True
    for line, record in records_in(file):
        with located(file, line):
            outcome = replay(record)
        if not outcome.ok:
            all_ok = False
        if trace:
            _print_trace(line, record, outcome)
        else:
            print(f"line {line}: {summary(record, outcome)}")
    return all_ok


def _print_trace(line: int, record: Record, outcome: Replay) -> None:
    refused = None
    if outcome.refusal:
        refused = {"move": len(outcome.after), "reason": refusal_reason(record, outcome)}
    print(json.dumps({"start": outcome.start, "after": outcome.after, "result": outcome.result, "refused": refused}))
    if outcome.difference:
        print(f"line {line}: {outcome.difference}", file=sys.stderr)
