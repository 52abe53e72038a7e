"""What the board page cuts out of Power Grid's map and market."""

from bot.games.plants import sections
from bot.games.powergrid import phrases
from bot.games.powergrid.fuel import in_market
from bot.games.powergrid.phrases import GameNarrator
from bot.screens import Pane, Piece, Section
from engine.powergrid.components import Fuel
from engine.powergrid.queries.fuel_prices import export_price, markets
from engine.powergrid.state import TRUST
from engine.types import Seat
from render import areas
from render.plants.terms import fuel_name
from render.powergrid import terms
from render.punctuation import labelled, spaced


def panes(narrator: GameNarrator) -> list[Pane]:
    say, view = narrator.say, narrator.view
    marker_card = str(say("Step {step}", step=view.step_in_market)) if view.step_in_market else ""
    countdown = spaced(terms.countdown(say.t, view))
    track = Section(name="track", title="", picture="market", pieces=[Piece(areas.TRACK, countdown)], across=1)
    market = [
        *sections.plant_market(narrator, terms.deck(narrator.scene), marker_card),
        *(_fuel(narrator, index) for index in range(len(markets(view)))),
        *(_company(narrator, holder, place) for place, holder in enumerate(terms.order(view), 1)),
        Section(name="track", title="", note=countdown),
    ]
    return [
        Pane(name="map", title=str(say("Map")), picture="map", is_map=True, sections=[track]),
        Pane(name="market", title=str(say("Market")), picture="market", sections=market),
    ]


def _fuel(narrator: GameNarrator, market: int) -> Section:
    say, view = narrator.say, narrator.view
    pieces = []
    for stall, refill in zip(markets(view)[market], view.rules.refills(view)[market], strict=True):
        area, key = areas.stall(market, stall.fuel), stall.fuel.key
        if view.rules.export_prices and stall.fuel is Fuel.URANIUM:
            pays = say("The export market pays {n} for each unit mined.", n=export_price(view))
            pieces.append(Piece(area, str(pays), "mine"))
        elif stall.spaces:
            prices = say.listed(stall.prices) if stall.prices else say("sold out")
            pieces.append(Piece(area, labelled(say.t, fuel_name(say.t, key), str(prices)), key, f"+{refill}"))
    title = in_market(narrator, market, say("Fuel"))
    return Section(
        name=f"fuel {market}", title=str(title), note=str(say("on sale, and the next refill")), pieces=pieces, across=0
    )


def _company(narrator: GameNarrator, holder: Seat, place: int) -> Section:
    company = terms.company_of(narrator.view, holder)
    if holder == TRUST:
        return sections.trust(narrator, company, place)
    return sections.company(narrator, holder, place, [phrases.count(narrator, len(company.cities))], company.mines)
