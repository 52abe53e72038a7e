"""A Power Grid plan's order to build: in words, and the pages on which it is chosen."""

from collections.abc import Iterable
from functools import partial
from itertools import chain

from bot.actions import MakeMove, ShowPage
from bot.games.panels import cash_lines, in_rows, next_page_button, read_numbers
from bot.games.planning import HOW_MUCH_MAY_IT_COST, budget_rows, budgeted, keeping_labels, settings_row
from bot.games.plants.planning import AMOUNTS_TO_KEEP
from bot.games.powergrid import phrases
from bot.games.powergrid.building import Addition
from bot.games.powergrid.button_codes import city_code, jump_of, wishes_of
from bot.games.powergrid.phrases import GameNarrator
from bot.games.presenter import Choice, Panel
from bot.text import N_, Line
from engine.powergrid.plans.orders import BuildOrder, Plan
from engine.powergrid.plans.outlook import might_end_game
from engine.powergrid.queries.cheapest_cities import cheapest_cities
from engine.powergrid.queries.city_prices import cheapest_quote, jumps, sites
from engine.powergrid.special_rules.blackout import Blackout
from engine.powergrid.state import View
from engine.types import Seat

EXTRA_CITIES = (1, 2, 3)
USUAL_SAVING = 45
SAVINGS = (30, USUAL_SAVING, 60)
"""What may be kept before cities are built that cannot be powered yet."""
CITIES_A_PAGE = 10
MOST_CHEAPEST = 6
"""The largest count of cheapest cities that has a button."""
MOST_LETTERS = 20
"""The longest code of cities that fits on a button."""


def describe(narrator: GameNarrator, seat: Seat, plan: Plan) -> list[Line]:
    say, order = narrator.say, plan.build
    if order is None:
        return []
    if order.as_powered:
        return _describe_powered(narrator, seat, order)
    if order.cheapest:
        message = N_("at most the cheapest {cities}") if order.or_fewer else N_("the cheapest {cities}")
        what = say(message, cities=phrases.count(narrator, order.cheapest))
    elif order.wishes:
        what = _say_wishes(narrator, order.wishes, order.jump)
    else:
        what = say("nothing")
    return [say("Building: {what}.", what=budgeted(say, what, order.budget))]


def _describe_powered(narrator: GameNarrator, seat: Seat, order: BuildOrder) -> list[Line]:
    say, view = narrator.say, narrator.view
    if not view.companies[seat].cities:
        return [say("Building: a first city is asked live.")]
    what = budgeted(say, say("the cheapest cities that I can power"), order.budget)
    if order.extra:
        what = say(
            "{what}, and up to {n} more if {keep} Elektro is left", what=what, n=order.extra, keep=order.extra_keep
        )
    lines = [say("Building: {what}.", what=what)]
    if might_end_game(view, seat):
        lines.append(say("If the game might end, you are asked live."))
    if any(isinstance(rule, Blackout) for rule in view.rules.special):
        lines.append(say("If that would cause a blackout, you are asked live."))
    return lines


def _powered_page(narrator: GameNarrator, order: BuildOrder | None) -> Panel:
    say = narrator.say
    is_chosen = order is not None and order.as_powered
    usual = order if order and is_chosen else BuildOrder()
    keep, extra = usual.budget.keep, usual.extra
    extra_keep = usual.extra_keep or USUAL_SAVING

    def typed(keep: int, extra: int, extra_keep: int) -> str:
        return f"build powered keep {keep} + {extra} keep {extra_keep}"

    counts = {0: say("No more")} | {n: say("+{n} more", n=n) for n in EXTRA_CITIES}
    rows = [
        settings_row(
            say,
            keeping_labels(say, AMOUNTS_TO_KEEP),
            keep if is_chosen else None,
            lambda it: typed(it, extra, extra_keep),
        ),
        settings_row(say, counts, extra if is_chosen else None, lambda it: typed(keep, it, extra_keep)),
    ]
    if extra:
        savings = {amount: say("…if {keep} is left", keep=amount) for amount in SAVINGS}
        rows.append(settings_row(say, savings, extra_keep, lambda it: typed(keep, extra, it)))
    question = say(
        "The cheapest cities that you can power are built. Keep some cash? Add a few that you can't power yet?"
    )
    return Panel([question], rows)


def _say_wishes(narrator: GameNarrator, wishes: Iterable[tuple[str, ...]], jump: str | None) -> Line:
    """Cities with their fallbacks, such as `Essen or Kassel; Münster`."""
    parts = [narrator.say.one_of(phrases.built(narrator, [city], jump) for city in wish) for wish in wishes]
    return narrator.say.clauses(parts)


def panel(narrator: GameNarrator, seat: Seat, plan: Plan, page: str) -> Panel:
    """The page `powered` is for what can be powered, `3` for the cheapest three cities, and any other names cities."""
    if page == "powered":
        return _powered_page(narrator, plan.build)
    if page.isdecimal():
        return _cheapest_cities_page(narrator, seat, page)
    return _named_cities_page(narrator, seat, page)


def _named_cities_page(narrator: GameNarrator, seat: Seat, page: str) -> Panel:
    """The page `0.ab-c` has city a chosen, and b or else c, and lists further cities from number 0.

    After a final `-`, the next city chosen is a fallback.
    """
    say, view = narrator.say, narrator.view
    number, _, letters = (page or "0.").partition(".")
    [start] = read_numbers(number, 1)
    wishes = wishes_of(view, letters)
    favourites = tuple(favourite for favourite, *_ in wishes)
    jump = jump_of(view, letters)
    price = cheapest_quote(view, seat, favourites, jump).total  # refuses a city that has been taken since

    is_fallback = letters.endswith("-")
    built_before = favourites[:-1] if is_fallback else favourites
    named = set(chain(*wishes))
    may_jump = not (jump or is_fallback)
    choices = [it for it in _additions(view, seat, built_before, may_jump) if it.city not in named]
    city_rows = in_rows(_city_buttons(narrator, choices[start : start + CITIES_A_PAGE], letters), 2)
    more = next_page_button(say("More cities…"), start, CITIES_A_PAGE, len(choices), partial(_address, letters))

    if not wishes:
        nothing = Choice(say("Build nothing"), MakeMove("build nothing"))
        powered = Choice(say("What I can power…"), ShowPage("build powered"), primary=True)
        rows = [[powered], *in_rows(_count_buttons(narrator, seat), 3), *city_rows, [*more, nothing]]
        return Panel([say("Build the cheapest cities, or name them?"), *cash_lines(narrator, seat)], rows)
    if is_fallback:
        question = say("Which city, if {city} is taken or too dear?", city=phrases.city(narrator, wishes[-1][-1]))
        return Panel([question], [*city_rows, more])
    what = _say_wishes(narrator, wishes, jump)
    question = say(HOW_MUCH_MAY_IT_COST, what=what, price=price)
    last_row = list(more)
    if len(letters) + 1 < MOST_LETTERS:
        last_row.append(Choice(say("Add a fallback…"), ShowPage(_address(f"{letters}-"))))
    return Panel([question], [*budget_rows(narrator, f"@{letters}", price), *city_rows, last_row])


def _additions(view: View, seat: Seat, chosen: tuple[str, ...], may_jump: bool) -> list[Addition]:
    """The cities that could follow those chosen, cheapest first. A second network is offered where it saves."""
    prices = sites(view, seat, chosen)
    additions = [Addition(city, price) for city, price in prices.items()]
    if may_jump:
        starts = jumps(view, seat, chosen)
        additions += [Addition(city, price, is_jump=True) for city, price in starts.items() if price < prices[city]]
    return sorted(additions, key=lambda addition: addition.price)


def _cheapest_cities_page(narrator: GameNarrator, seat: Seat, digits: str) -> Panel:
    say, view = narrator.say, narrator.view
    [count] = read_numbers(digits, 1)
    price = cheapest_cities(view, seat, count).total
    question = say(
        "The cheapest {cities} cost {price} now. How much may they cost by your turn?",
        cities=phrases.count(narrator, count),
        price=price,
    )
    or_fewer = Choice(say("As many as I can afford"), MakeMove(f"build at most {digits}"))
    return Panel([question], [*budget_rows(narrator, f"build cheapest {digits}", price), [or_fewer]])


def _count_buttons(narrator: GameNarrator, seat: Seat) -> list[Choice]:
    """Buttons for the cheapest one, two… cities. A first city must be named."""
    if not narrator.view.companies[seat].cities:
        return []
    counts = range(1, MOST_CHEAPEST + 1)
    return [Choice(narrator.say("Cheapest {n}", n=count), ShowPage(f"build {count}")) for count in counts]


def _city_buttons(narrator: GameNarrator, additions: list[Addition], letters: str) -> list[Choice]:
    if len(letters) >= MOST_LETTERS:
        return []
    buttons = []
    for city, price, is_jump in additions:
        jump = city if is_jump else None
        label = narrator.say("+{item} ({price})", item=phrases.built(narrator, [city], jump), price=price)
        buttons.append(Choice(label, ShowPage(_address(letters + city_code(narrator.view, [city], jump)))))
    return buttons


def _address(letters: str, start: int = 0) -> str:
    return f"build {start}.{letters}"
