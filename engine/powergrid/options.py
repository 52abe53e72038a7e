"""What a Power Grid table chooses before the game. Options follow the newest revision, as a new game does."""

import re

from pydantic import Field

from engine.notation.options import CommonOptions, switches, take_switch
from engine.notation.words import Words, fold, split_words
from engine.powergrid.board import Board, board, map_lexicon
from engine.powergrid.components import NEWEST_REVISION
from engine.powergrid.edition import read_edition
from engine.powergrid.refusals import RegionCount, RegionsApart
from engine.refusals import UnknownName
from engine.types import Json

DEFAULT_MAP = "germany"

_SWITCHES = switches("first-game", "hidden-cash", "renovation")
_FILLERS = {"map", "region", "regions", "random", "and", "with", "on", "+"}


class Options(CommonOptions):
    map: str = DEFAULT_MAP
    regions: tuple[str, ...] = ()
    """With no regions chosen, a connected set is drawn at random."""
    first_game: bool = Field(default=False, alias="first-game")
    renovation: bool = False


def read_options(text: str) -> Json:
    """Reads options in any order: `usa first-game regions=northwest,midwest,south`."""
    phrases = [split_words(phrase) for phrase in re.split(r"[,;]", fold(text))]
    chosen_map = board(_first_map(phrases))
    chosen: Json = {}
    regions: set[str] = set()
    for words in phrases:
        while words:
            switch, region, length = _take_option(chosen_map, words)
            chosen |= switch
            regions.update(region)
            words = words[length:]
    in_map_order = tuple(region for region in chosen_map.region_names if region in regions)
    options = Options(**chosen, map=chosen_map.id, regions=in_map_order)
    check_regions(options)
    return options.model_dump(mode="json")


def _first_map(phrases: list[Words]) -> str:
    """The map is found first, because the names of the regions depend on it."""
    for words in phrases:
        for start in range(len(words)):
            maps, _ = map_lexicon().take(words[start:])
            if maps:
                return maps[0]
    return DEFAULT_MAP


def _take_option(chosen_map: Board, words: Words) -> tuple[Json, list[str], int]:
    """The switch or the region that the first words choose, if any, and how many words that takes."""
    if words[0] in _FILLERS:
        return {}, [], 1
    maps, length = map_lexicon().take(words)
    if maps == [chosen_map.id]:
        return {}, [], length
    regions, length = chosen_map.region_lexicon.take(words)
    if len(regions) == 1:
        return {}, regions, length
    switch, length = take_switch(_SWITCHES, words)
    if switch:
        return switch, [], length
    raise UnknownName("option", words[0], _nearest_option(chosen_map, words))


def _nearest_option(chosen_map: Board, words: Words) -> str | None:
    if near := map_lexicon().suggest(words) or _SWITCHES.suggest(words):
        return near
    region = chosen_map.region_lexicon.suggest(words)
    return chosen_map.region_names[region] if region else None


def check_regions(options: Options) -> None:
    if not options.regions:
        return
    if len(options.regions) not in regions_needed().values():
        raise RegionCount(len(options.regions))
    if not board(options.map).is_connected(options.regions):
        raise RegionsApart(options.map, options.regions)


def regions_needed(revision: int = NEWEST_REVISION) -> dict[int, int]:
    """For each number of players, how many regions are in play."""
    return {players: limits.regions for players, limits in read_edition(revision).players.items()}


def player_counts(options: Json) -> list[int]:
    """The numbers of players that these options allow."""
    regions = Options.model_validate(options).regions
    return [players for players, needed in regions_needed().items() if not regions or len(regions) == needed]
