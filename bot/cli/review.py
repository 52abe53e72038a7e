"""`powergrid review`."""

import json
import sys

from bot.cli.records import located, printable, records_in, summary
from bot.games import PRESENTERS
from bot.games.coach import decision_lines, estimate_note, points, turning_point
from bot.games.presenter import Narrator
from bot.languages import translator
from bot.outbox.story import heading
from engine import Record, replay
from engine.review.review import Review, review
from engine.review.turns import PlayedGame, played


def review_file(file: str, as_json: bool) -> bool:
    """Review every record in a file, and return whether all their moves were legal.

    A record with a refused move is reviewed up to that move.
    """
    all_ok = True
    for line, record in records_in(file):
        with located(file, line):
            outcome = replay(record)
        if outcome.refusal:
            all_ok = False
            print(f"line {line}: {summary(record, outcome)}", file=sys.stderr)
        legal = record.model_copy(update={"moves": record.moves[: len(outcome.after)]})
        found = review(legal)
        if as_json:
            print(json.dumps(_as_json(legal, found)), flush=True)
        else:
            lines = [f"line {line}: {summary(record, outcome)}", *_in_words(legal, found), ""]
            print("\n".join(map(printable, lines)), flush=True)
    return all_ok


def _as_json(record: Record, found: Review) -> object:
    return {
        "chances": [dict(zip(record.seats, chances, strict=True)) for chances in found.chances],
        "decisions": {
            name: [{"move": it.move, "better": it.other, "loss": -it.lead} for it in findings if it.lead < 0]
            for name, findings in zip(record.seats, found.findings, strict=True)
        },
    }


def _in_words(record: Record, found: Review) -> list[str]:
    past, say, names = played(record), translator(), tuple(record.seats)
    width = max(map(len, ["Round", *names]))
    lines = ["", f"Chance to win in %, at the start of each round. {estimate_note(say)}"]
    lines.append("Round".ljust(width) + "".join(f"{number:4}" for number in range(1, len(found.chances) + 1)))
    for seat, name in enumerate(names):
        lines.append(name.ljust(width) + "".join(f"{points(row[seat]):4}" for row in found.chances))
    if found.final_shares:
        chances = [*found.chances, found.final_shares]
        lines.append(str(turning_point(Narrator(say, past.last_state, names), chances)))
    for seat, name in enumerate(names):
        lines += ["", f"{name}:", *_decisions(record, past, found, seat)]
    return lines


def _decisions(record: Record, past: PlayedGame, found: Review, seat: int) -> list[str]:
    presenter, say = PRESENTERS[record.game], translator()
    findings = found.findings[seat]
    lines = [] if any(it.lead < 0 for it in findings) else [f"  {say('No clear mistakes.')}"]
    for finding in findings:
        state = past.turns[finding.move].before
        is_mistake = finding.lead < 0
        narrator = Narrator(say, past.game.view(state, seat), tuple(record.seats))
        moves = record.moves[finding.move].do, finding.other
        words = decision_lines(presenter, narrator, state, moves, is_mistake, is_planned=False)
        change = f"costs {points(-finding.lead)}" if is_mistake else f"the best decision, gains {points(finding.lead)}"
        lines.append(f"  {heading(say, presenter, state.round, state.phase)}, move {finding.move}: {change} points")
        lines += [f"    {it}" for it in words]
    return lines
