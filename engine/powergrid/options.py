"""What a Power Grid table chooses before the game. Options follow the newest revision, as a new game does."""

import re

from pydantic import Field

from engine.notation.options import CommonOptions, switches, take_switch
from engine.notation.vocabulary import other_names
from engine.notation.words import Lexicon, Words, fold, split_words
from engine.powergrid.board import Board, board, map_lexicon
from engine.powergrid.components import NEWEST_REVISION
from engine.powergrid.composing import special_rules
from engine.powergrid.edition import CLASSIC, EDITIONS, Edition, read_figures
from engine.powergrid.refusals import NeedsEdition, NeedsStep2, RegionCount, RegionsApart, UnknownOption
from engine.types import Json

DEFAULT_MAP = "germany"

_SWITCHES = switches("first-game", "hidden-cash", "renovation", "marked-starts")
_EDITIONS = Lexicon({edition: (edition, *other_names(edition.title())) for edition in EDITIONS})
_FILLERS = {"edition", "map", "region", "regions", "random", "and", "with", "on", "+"}


class Options(CommonOptions):
    edition: Edition = CLASSIC
    map: str = DEFAULT_MAP
    regions: tuple[str, ...] = ()
    """With no regions chosen, a connected set is drawn at random."""
    first_game: bool = Field(default=False, alias="first-game")
    renovation: bool = False
    marked_starts: bool = Field(default=False, alias="marked-starts")

    @property
    def stored(self) -> Json:
        """The options as a table keeps them. A classic game's have no word of Recharged."""
        return self.model_dump(mode="json", exclude={"edition", "marked_starts"} if self.edition == CLASSIC else None)


def read_options(text: str, usual: Json | None = None) -> Json:
    """Reads options in any order: `usa first-game regions=northwest,midwest,south`."""
    phrases = [split_words(phrase) for phrase in re.split(r"[,;]", fold(text))]
    before = Options.model_validate(usual or {})
    chosen_map = board(_first_map(phrases, before.map))
    chosen: Json = {"edition": before.edition}
    regions: set[str] = set()
    for words in phrases:
        while words:
            switch, region, length = _take_option(chosen_map, words)
            chosen |= switch
            regions.update(region)
            words = words[length:]
    in_map_order = tuple(region for region in chosen_map.region_names if region in regions)
    options = Options(**chosen, map=chosen_map.id, regions=in_map_order)
    check_options(options)
    return options.stored


def _first_map(phrases: list[Words], usual: str) -> str:
    """The map is found first, because the names of the regions depend on it.

    A whole name beats the start of one. A start counts only if it fits one map, and is no part of a usual region.
    """
    for words in phrases:
        for start in range(len(words)):
            maps, length = map_lexicon().take(words[start:])
            if maps and map_lexicon().find(" ".join(words[start : start + length])):
                return maps[0]
    for words in phrases:
        while words:
            regions, length = board(usual).region_lexicon.take(words)
            maps, map_length = map_lexicon().take(words)
            if len(maps) == 1 and map_length > length:
                return maps[0]
            words = words[length if regions else 1 :]
    return usual


def _take_option(chosen_map: Board, words: Words) -> tuple[Json, list[str], int]:
    """The switch or the region that the first words choose, if any, and how many words that takes."""
    if words[0] in _FILLERS:
        return {}, [], 1
    maps, length = map_lexicon().take(words)
    regions, region_length = chosen_map.region_lexicon.take(words)
    is_whole_region = chosen_map.region_lexicon.find(" ".join(words[:region_length])) and region_length >= length
    if maps == [chosen_map.id] and not is_whole_region:
        return {}, [], length
    if len(regions) == 1:
        return {}, regions, region_length
    editions, length = _EDITIONS.take(words)
    if editions:
        return {"edition": editions[0]}, [], length
    switch, length = take_switch(_SWITCHES, words)
    if switch:
        return switch, [], length
    raise UnknownOption("option", words[0], _nearest_option(chosen_map, words), chosen_map.id)


def _nearest_option(chosen_map: Board, words: Words) -> str | None:
    if near := map_lexicon().suggest(words) or _SWITCHES.suggest(words) or _EDITIONS.suggest(words):
        return near
    region = chosen_map.region_lexicon.suggest(words)
    return chosen_map.region_names[region] if region else None


def check_combination(options: Options, revision: int = NEWEST_REVISION) -> None:
    """Refuses an option that the edition or the map rules out."""
    if options.marked_starts and options.edition == CLASSIC:
        raise NeedsEdition
    special = special_rules(options.edition, options.map, revision)
    if options.first_game and any(rule.rules_out_first_game for rule in special):
        raise NeedsStep2(options.map)


def check_options(options: Options) -> None:
    check_combination(options)
    if not options.regions:
        return
    if len(options.regions) not in regions_needed().values():
        raise RegionCount(len(options.regions))
    if not board(options.map, edition=options.edition).is_playable(options.regions):
        raise RegionsApart(options.map, options.regions)


def regions_needed(revision: int = NEWEST_REVISION) -> dict[int, int]:
    """For each number of players, how many regions are in play."""
    return {players: limits.regions for players, limits in read_figures(CLASSIC, DEFAULT_MAP, revision).players.items()}


def player_counts(options: Json) -> list[int]:
    """The numbers of players that these options allow."""
    regions = Options.model_validate(options).regions
    return [players for players, needed in regions_needed().items() if not regions or len(regions) == needed]
