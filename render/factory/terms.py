"""Factory Manager's terms, shared by its pictures, their alt text and the chat."""

from collections import Counter
from collections.abc import Callable, Iterable
from gettext import NullTranslations

from engine.factory import energy
from engine.factory.components import MACHINE, Tile
from engine.factory.state import Phase, View
from render.punctuation import comma, decimal, noted
from render.terms import language_of


def phase_name(t: NullTranslations, phase: str) -> str:
    return {
        "auction": t.gettext("Auction"),
        "stock": t.gettext("Stocking"),
        "shop": t.gettext("Shopping"),
        "run": t.gettext("Running"),
        "over": t.gettext("Game over"),
    }[phase]


def heading(t: NullTranslations, view: View, is_over: bool = False) -> str:
    phase = phase_name(t, Phase.OVER if is_over else view.phase)
    text = t.gettext("Round {round} of {rounds} · {phase}")
    return text.format(round=view.round, rounds=view.setup.figures.rounds, phase=phase)


def task(t: NullTranslations, view: View) -> str:
    if bidding := view.bidding:
        return t.gettext("Bid {bid} on tile {tile} or pass").format(bid=bidding.bid + 1, tile=bidding.lot)
    match view.phase:
        case Phase.AUCTION:
            return t.gettext("Choose a turn-order tile")
        case Phase.STOCK:
            return t.gettext("Stock the market")
        case Phase.SHOP:
            return t.gettext("Buy, demolish and hire")
    return t.gettext("Choose what runs")


def kind_name(t: NullTranslations, kind: int) -> str:
    return (
        t.gettext("Storage"),
        t.gettext("Machine"),
        t.gettext("Robot"),
        t.gettext("Personnel"),
        t.gettext("Control"),
        t.gettext("Optimization"),
    )[kind]


def kind_noun(t: NullTranslations, kind: int) -> str:
    """A kind's name within a sentence, where German keeps the capital."""
    name = kind_name(t, kind)
    return name if language_of(t) == "de" else name.lower()


def tile_name(t: NullTranslations, tile: Tile) -> str:
    if tile.is_old:
        return t.gettext("old machine") if tile.kind == MACHINE else t.gettext("old storage")
    return f"{kind_noun(t, tile.kind)} {tile.price}{tile.letter}"


def effects(tile: Tile) -> dict[str, int]:
    """A tile's effects that are not 0, by the name of each one's icon."""
    every = {"production": tile.production, "storage": tile.storage, "energy": tile.energy, "workers": tile.workers}
    return {name: value for name, value in every.items() if value}


def signed(value: int) -> str:
    return f"{value:+}".replace("-", "−")


def tile_text(t: NullTranslations, tile: Tile) -> str:
    """A tile with its effects: `machine 13 (production +2, uses 2 energy, needs 2 workers)`."""
    texts = [_effect_text(t, name, value).format(n=abs(value)) for name, value in effects(tile).items()]
    return noted(t, tile_name(t, tile), comma(t).join(texts))


def _effect_text(t: NullTranslations, name: str, value: int) -> str:
    if name == "production":
        return t.gettext("production +{n}")
    if name == "storage":
        return t.gettext("storage +{n}")
    if name == "energy":
        return t.gettext("uses {n} energy") if value > 0 else t.gettext("saves {n} energy")
    if value > 0:
        return t.ngettext("needs {n} worker", "needs {n} workers", value)
    return t.ngettext("saves {n} worker", "saves {n} workers", -value)


def purpose(t: NullTranslations, tile: Tile) -> str:
    """What a tile is good for, without what it needs."""
    gains = {name: n for name, n in effects(tile).items() if (n > 0) == (name in ("production", "storage"))}
    return comma(t).join(_effect_text(t, name, n).format(n=abs(n)) for name, n in gains.items())


def tiles_text(
    t: NullTranslations, tiles: Iterable[Tile], word: Callable[[NullTranslations, Tile], str] = tile_name
) -> str:
    listed = [f"{count} × {word(t, tile)}" if count > 1 else word(t, tile) for tile, count in Counter(tiles).items()]
    return comma(t).join(listed) or t.gettext("none")


def workers(t: NullTranslations, n: int) -> str:
    return t.ngettext("{n} worker", "{n} workers", n).format(n=n)


def turn_tile(t: NullTranslations, view: View, tile: int) -> str:
    discount = view.setup.tiles.discounts[tile]
    text = t.gettext("{tile} (discount {n})") if discount else t.gettext("{tile} (no discount)")
    return text.format(tile=tile, n=discount)


def energy_text(t: NullTranslations, view: View, is_over: bool = False) -> str:
    if is_over or view.turn is None:
        return t.gettext("Energy costs {price}").format(price=energy.price(view))
    lowest, expected, highest = energy.outlook(view)
    if lowest == highest:
        return t.gettext("Energy costs {price}").format(price=lowest)
    text = t.gettext("Energy will cost {lowest} to {highest}, on average {expected}")
    return text.format(lowest=lowest, highest=highest, expected=decimal(t, expected))
