"""The terms for plants and fuel in both plant games, shared by pictures, their alt text and the chat."""

from collections.abc import Iterable
from gettext import NullTranslations

from engine.plants.position import PlantPosition
from engine.plants.storage import FuelCounts
from render.punctuation import comma, sentence
from render.scene import Scene
from render.turn import has_ended, shown_bidding


def phase_name(t: NullTranslations, phase: str) -> str:
    return {
        "auction": t.gettext("Auction"),
        "fuel": t.gettext("Fuel"),
        "build": t.gettext("Building"),
        "power": t.gettext("Power"),
        "over": t.gettext("Game over"),
    }[phase]


def fuel_name(t: NullTranslations, kind: str) -> str:
    return {
        "coal": t.gettext("Coal"),
        "oil": t.gettext("Oil"),
        "garbage": t.gettext("Garbage"),
        "uranium": t.gettext("Uranium"),
        "gas": t.gettext("Gas"),
        "coal or oil": t.gettext("Coal or oil"),
        "gas or oil": t.gettext("Gas or oil"),
        "eco": t.gettext("Eco"),
        "fusion": t.gettext("Fusion"),
        "mine": t.gettext("Mine"),
    }[kind]


def fuel_amount(t: NullTranslations, kind: str, n: int) -> str:
    return {
        "coal": t.ngettext("{n} coal", "{n} coal", n),
        "oil": t.ngettext("{n} oil", "{n} oil", n),
        "garbage": t.ngettext("{n} garbage", "{n} garbage", n),
        "uranium": t.ngettext("{n} uranium", "{n} uranium", n),
        "gas": t.ngettext("{n} gas", "{n} gas", n),
        "gas or oil": t.ngettext("{n} gas or oil", "{n} gas or oil", n),
        "coal or oil": t.ngettext("{n} coal or oil", "{n} coal or oil", n),
    }[kind].format(n=n)


def city_count(t: NullTranslations, n: int) -> str:
    return t.ngettext("{n} city", "{n} cities", n).format(n=n)


def stock_text(t: NullTranslations, fuels: tuple[str, ...], stock: FuelCounts) -> str:
    amounts = [fuel_amount(t, kind, amount) for kind, amount in zip(fuels, stock, strict=True) if amount]
    return comma(t).join(amounts) or t.gettext("no fuel")


def plant_text(t: NullTranslations, view: PlantPosition, key: int) -> str:
    """A plant with what it burns and gives, such as "25 (2 coal → 5 cities)"."""
    catalogue = view.catalogue
    plant = catalogue.plants[key]
    if plant.mined:
        exports = fuel_amount(t, "uranium", plant.mined)
        return t.gettext("{number} (mine: exports {fuel})").format(number=view.label(key), fuel=exports)
    burns = fuel_amount(t, catalogue.kind(key), plant.amount) if plant.amount else t.gettext("no fuel")
    gives = _output_text(t, view, plant.output)
    return t.gettext("{number} ({fuel} → {output})").format(number=view.label(key), fuel=burns, output=gives)


def _output_text(t: NullTranslations, view: PlantPosition, output: int) -> str:
    if view.catalogue.gives == "cities":
        return city_count(t, output)
    return t.gettext("income {n}").format(n=output)


def plants_text(t: NullTranslations, view: PlantPosition, plants: Iterable[int]) -> str:
    return comma(t).join(plant_text(t, view, key) for key in plants) or t.gettext("none")


def plant_task(t: NullTranslations, view: PlantPosition) -> str | None:
    """What the player to act must do about plants or fuel, in a few words."""
    if bidding := view.bidding:
        text = t.gettext("Bid {bid} on plant {plant} or pass")
        return text.format(bid=bidding.bid + 1, plant=view.label(bidding.lot))
    match view.decision:
        case "auction":
            return t.gettext("Open an auction") if view.must_open else t.gettext("Open an auction or pass")
        case "discard":
            return t.gettext("Scrap a plant")
        case "buy":
            return t.gettext("Buy fuel")
    return None


def renovation_text(t: NullTranslations, view: PlantPosition) -> str:
    """What Renovation pays now. The text is empty without that option, and once the game is over."""
    if view.renovation is None or view.turn is None:
        return ""
    return t.gettext("Renovation pays {n} for the next plant scrapped").format(n=view.renovation.payout)


def offer_title(scene: Scene[PlantPosition]) -> str:
    return scene.t.gettext("Left in the market") if has_ended(scene) else scene.t.gettext("On offer")


def describe_plant_market(scene: Scene[PlantPosition]) -> list[str]:
    view, t = scene.view, scene.t
    if has_ended(scene):
        return [t.gettext("Left in the market: {items}.").format(items=plants_text(t, view, view.market))]
    lines = []
    if bidding := shown_bidding(scene):
        line = t.gettext("Plant {plant} is being auctioned: {player} leads at {bid}.")
        lines.append(line.format(plant=view.label(bidding.lot), player=scene.names[bidding.leader], bid=bidding.bid))
    lines.append(t.gettext("On offer: {plants}.").format(plants=plants_text(t, view, view.offer)))
    if view.discounted:
        lines.append(t.gettext("Bids for plant {plant} start at 1.").format(plant=view.label(view.discounted)))
    if view.future:
        lines.append(t.gettext("Future: {plants}.").format(plants=plants_text(t, view, view.future)))
    if renovation := renovation_text(t, view):
        lines.append(sentence(t, renovation))
    return lines
