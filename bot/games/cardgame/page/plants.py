"""Scrapping and running plants on the Card Game's board page."""

from bot.actions import ShowPage
from bot.games.cardgame.button_codes import expand_code, move_code
from bot.games.cardgame.held_cards import has_card_choice
from bot.games.cardgame.phrases import GameNarrator
from bot.games.cardgame.power import describe
from bot.games.cardgame.prompts import scraps_with_a_choice
from bot.games.plants.drafts import WayToRun, running, scrapping
from bot.games.presenter import Choice, Draft
from engine.cardgame.moves import Discard, Power
from engine.cardgame.power import Run, best_run, checked_run, runs
from engine.cardgame.reading import read_move
from engine.frozen import replace
from engine.types import Seat


def scrap(narrator: GameNarrator, seat: Seat, code: str | None) -> Draft:
    view = narrator.view
    move = read_move(view, seat, expand_code(view, code)) if code else None
    assert move is None or isinstance(move, Discard)
    cards_too = Choice(narrator.say("Choose the cards too…"), ShowPage("cards"))
    return scrapping(narrator, seat, code, move, [[cards_too]] if scraps_with_a_choice(narrator, seat) else [])


def power(narrator: GameNarrator, seat: Seat, code: str | None) -> Draft:
    say, view = narrator.say, narrator.view

    def way(run: Run) -> WayToRun:
        return WayToRun(frozenset(run.move.plants), move_code(view, run.move), describe(narrator, run))

    move = read_move(view, seat, expand_code(view, code)) if code else best_run(view, seat).move
    assert isinstance(move, Power)
    run = checked_run(view, seat, move)
    more = []
    if has_card_choice(view.companies[seat], run.burnt):
        more.append(
            [Choice(say("Choose the cards too…"), ShowPage(f"@{move_code(view, replace(run.move, cards=()))}"))]
        )
    chosen = way(run)._replace(code=code) if code else way(run)
    ways = list(map(way, runs(view, seat)))
    return running(narrator, seat, ways, chosen, [], say("Earn {income}", income=run.income), more)
