"""The fewest taps that make a move in any of the games, found by following a presenter's pages."""

from collections import Counter, deque

from bot.actions import MakeMove, ShowPage
from bot.games import PRESENTERS
from bot.games.cardgame.button_codes import basket_of
from bot.games.factory.button_codes import picks_of
from bot.games.factory.shopping import read_page
from bot.games.powergrid.button_codes import cities_of
from bot.games.presenter import Narrator
from bot.languages import translator
from bot.text import line
from engine.refusals import Refusal
from tests.support.positions import NAMES, game_of

MOST_PAGES = 400


def _contents(move):
    """What a move holds, whatever the order."""
    parts = getattr(move, "cities", None) or getattr(move, "tiles", None) or getattr(move, "actions", None)
    if parts is None and hasattr(move, "price"):
        parts = move.cards
    return (Counter(parts), getattr(move, "hire", 0)) if parts else move


def _is_on_the_way(game, view, seat, page, move):
    """Whether a page's basket holds nothing that the move does not."""
    if not page:
        return True
    match game.id, view.decision:
        case "powergrid", "buy":
            return all(int(amount) <= wanted for amount, wanted in zip(page.split("."), move.fuel, strict=True))
        case "powergrid", "build":
            return set(cities_of(view, page.partition(".")[2])) <= set(move.cities)
        case "cardgame", "buy":
            return Counter(basket_of(view, page.partition(".")[2]).cards) <= Counter(move.cards)
        case "factory", "stock":
            return Counter(picks_of(view, page)) <= Counter(move.tiles)
        case "factory", "shop":
            return Counter(read_page(view, seat, page).move.actions) <= Counter(move.actions)
    return True


def route_to(state, move, asked):
    """The actions to press in turn on a prompt for these seats, or `None` if buttons do not reach the move soon."""
    game, seat = game_of(state), state.turn
    presenter, view = PRESENTERS[game.id], game.view(state, seat)
    narrator = Narrator(translator(), view, NAMES[: len(state.order)])
    waiting = deque([((), presenter.prompt(narrator, asked, line()))])
    seen = set()
    while waiting and len(seen) < MOST_PAGES:
        route, panel = waiting.popleft()
        for action in (it.action for row in panel.rows for it in row if it.seat in (None, seat)):
            if isinstance(action, MakeMove) and _makes(game, view, presenter.expand_code(view, action.code), move):
                return (*route, action)
            has_page = isinstance(action, ShowPage) and (action.page or state.decision in presenter.baskets)
            if has_page and action not in seen and _is_on_the_way(game, view, seat, action.page, move):
                seen.add(action)
                waiting.append(((*route, action), presenter.panels[state.decision](narrator, seat, action.page)))
    return None


def _makes(game, view, text, move):
    try:
        return "max" not in text and _contents(game.read_move(view, view.turn, text)) == _contents(move)
    except Refusal:
        return False
