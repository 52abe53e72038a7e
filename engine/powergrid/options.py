"""What a table chooses before the game."""

import re

from pydantic import Field

from engine.notation.options import CommonOptions, switches, take_switch
from engine.notation.words import Lexicon, fold, split_words
from engine.powergrid.board import board, map_lexicon
from engine.powergrid.components import FIGURES
from engine.powergrid.refusals import RegionCount, RegionsApart
from engine.refusals import UnknownName
from engine.types import Json

DEFAULT_MAP = "germany"

_SWITCHES = switches("first-game", "hidden-cash", "renovation")
_FILLERS = {"map", "region", "regions", "random", "and", "with", "on", "+"}


class Options(CommonOptions):
    map: str = DEFAULT_MAP
    regions: tuple[str, ...] = ()
    """Empty for a random connected set."""
    first_game: bool = Field(default=False, alias="first-game")
    renovation: bool = False


def read_options(text: str) -> Json:
    """Options in any order: `usa first-game regions=northwest,midwest,south`."""
    phrases = [split_words(phrase) for phrase in re.split(r"[,;]", fold(text))]
    maps = (found for words in phrases for at in range(len(words)) for found in map_lexicon().take(words[at:])[0])
    chosen: Json = {"map": next(maps, DEFAULT_MAP)}
    layout = board(chosen["map"])
    region_lexicon = Lexicon({region.id: region.names for region in layout.regions})
    regions = set()
    for words in phrases:
        while words:
            if words[0] in _FILLERS:
                length = 1
            elif (taken := map_lexicon().take(words))[0] == [layout.id]:
                length = taken[1]
            elif len((taken := region_lexicon.take(words))[0]) == 1:
                regions.add(taken[0][0])
                length = taken[1]
            elif (switch := take_switch(_SWITCHES, words))[0]:
                chosen, length = chosen | switch[0], switch[1]
            else:
                region = region_lexicon.suggest(words)
                near = map_lexicon().suggest(words) or _SWITCHES.suggest(words) or layout.region_names.get(region or "")
                raise UnknownName("option", words[0], near)
            words = words[length:]
    options = Options(**chosen, regions=tuple(region for region in layout.region_names if region in regions))
    check_regions(options)
    return options.model_dump(mode="json")


def check_regions(options: Options) -> None:
    if options.regions and not player_counts(options.model_dump()):
        raise RegionCount(len(options.regions))
    if options.regions and not board(options.map).is_connected(options.regions):
        raise RegionsApart(options.map, options.regions)


def player_counts(options: Json) -> list[int]:
    chosen = len(Options.model_validate(options).regions)
    return [players for players, limits in FIGURES.players.items() if chosen in (0, limits.regions)]
