"""Telling Power Grid's players, while they can still buy for it, that this round may be the last."""

from bot.games.powergrid.phrases import GameNarrator
from bot.text import Line
from engine.powergrid.plans.outlook import may_be_last_round


def last_round_lines(narrator: GameNarrator) -> list[Line]:
    return [narrator.say("This may be the last round.")] if may_be_last_round(narrator.view) else []
