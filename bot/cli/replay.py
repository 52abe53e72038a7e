"""`powergrid replay`."""

import json
import sys

from bot.cli.records import located, records_in, refusal_reason, summary
from engine import replay


def replay_file(file: str, trace: bool) -> bool:
    all_ok = True
    for line, record in records_in(file):
        with located(file, line):
            outcome = replay(record)
        all_ok &= outcome.ok
        if not trace:
            print(f"line {line}: {summary(record, outcome)}")
            continue
        refused = {"move": len(outcome.after), "reason": refusal_reason(record, outcome)} if outcome.refusal else None
        print(
            json.dumps({"start": outcome.start, "after": outcome.after, "result": outcome.result, "refused": refused})
        )
        if outcome.difference:
            print(f"line {line}: {outcome.difference}", file=sys.stderr)
    return all_ok
