"""Power Grid's options in a lobby, in words and as buttons."""

from bot.actions import RunCommand, SetOption
from bot.games.lobby import describe_set, describe_switches, press_switch, switch_buttons, switch_words, ticked
from bot.games.panels import menu
from bot.games.presenter import Choice, Panel, Rows, Tickable
from bot.text import N_, Line, Translator, line
from engine.powergrid.board import MAPS, Board, board, region_sets
from engine.powergrid.options import Options, check_regions, player_counts, regions_needed
from engine.refusals import Malformed
from engine.types import Json
from render.terms import language_of

_SWITCHES = ("first-game", "hidden-cash", "renovation")


def lobby_board(say: Translator, map_id: str) -> Board:
    """A map as a new game would have it, with its places named in the reader's language."""
    return board(map_id, language_of(say.t))


def describe(say: Translator, stored: Json) -> list[Line]:
    options = Options.model_validate(stored)
    chosen_map = lobby_board(say, options.map)
    if options.regions:
        regions = say.all_of(chosen_map.region_names[region] for region in options.regions)
        lines = [say("Map: {map}, with the regions {regions}.", map=chosen_map.name, regions=regions)]
    else:
        lines = [say("Map: {map}, with random regions.", map=chosen_map.name)]
    if options.first_game:
        lines.append(
            say(
                "First game: a short one for beginners, with one house in each city. "
                "It ends at 7 cities (6 with six players)."
            )
        )
    lines += describe_switches(say, stored)
    if options.renovation:
        stand_in = N_("The Renovation payouts are a stand-in of our own, since the real ones are not public.")
        lines.append(describe_set(say, stored, stand_in))
    return lines


def buttons(say: Translator, stored: Json) -> Rows:
    options = Options.model_validate(stored)
    maps = []
    for map_id in MAPS:
        label = ticked(say, lobby_board(say, map_id).name, map_id == options.map)
        maps.append(Choice(label, SetOption("map", map_id)))
    return [
        *menu(say("Map"), maps, 3),
        *switch_buttons(_SWITCHES, say, stored),
        [Choice(say("Regions…"), SetOption("pick", f"{options.map} "))],
    ]


def words(say: Translator) -> dict[str, Line]:
    return {map_id: line(lobby_board(say, map_id).name) for map_id in MAPS} | switch_words(_SWITCHES, say)


def press(say: Translator, stored: Json, action: SetOption) -> Json | Panel:
    """The options after this press, or the panel that it opens.

    A button's value is a map, and then a digit for each chosen region: its place in the map's list.
    """
    if action.name not in ("pick", "map", "regions"):
        return press_switch(_SWITCHES, say, stored, action)
    map_id, _, digits = action.value.partition(" ")
    if map_id not in MAPS:
        raise Malformed("button")
    if action.name == "pick":
        return _region_picker(say, map_id, digits)
    is_same_map = action.name == "map" and map_id == stored["map"]
    changes: Json = {} if is_same_map else {"map": map_id, "regions": _regions(map_id, digits)}
    options = Options.model_validate(stored | changes)
    check_regions(options)
    return options.model_dump(mode="json")


def _regions(map_id: str, digits: str) -> tuple[str, ...]:
    return tuple(region.id for index, region in enumerate(board(map_id).regions) if str(index) in digits)


def _region_picker(say: Translator, map_id: str, digits: str) -> Panel:
    chosen = _regions(map_id, digits)
    toggles = []
    for index, region in enumerate(lobby_board(say, map_id).regions):
        toggled = "".join(sorted(set(digits) ^ {str(index)}))
        tick = Tickable(SetOption("pick", f"{map_id} "), str(index), line(region.name), region.id in chosen)
        toggles.append(
            Choice(ticked(say, region.name, tick.is_chosen), SetOption("pick", f"{map_id} {toggled}"), tick=tick)
        )
    counts = player_counts({"regions": chosen}) if chosen else []
    confirm = []
    if counts and chosen in region_sets(map_id, len(chosen)):
        label = say("Use these, for {counts} players", counts=say.one_of(counts))
        confirm = [Choice(label, SetOption("regions", f"{map_id} {digits}"), primary=True)]
    needs = say.listed(f"{players}: {regions}" for players, regions in regions_needed().items())
    lines = [say("Choose regions that touch. Regions needed, by number of players: {needs}.", needs=needs)]
    leaving = [
        Choice(say("Random regions"), SetOption("regions", map_id)),
        Choice(say("Back"), RunCommand("status", "back")),
    ]
    return Panel(lines, [confirm, *menu(say("Regions…"), toggles, 3), leaving])
