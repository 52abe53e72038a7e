"""The options, in words and as buttons."""

from bot.actions import RunCommand, SetOption
from bot.games.lobby import describe_set, describe_switches, press_switch, switch_buttons, ticked
from bot.games.panels import in_rows
from bot.games.presenter import Choice, Panel, Rows
from bot.text import N_, Line, Translator
from engine.powergrid.board import MAPS, board, region_sets
from engine.powergrid.components import FIGURES
from engine.powergrid.options import Options, check_regions, player_counts
from engine.refusals import Malformed
from engine.types import Json
from render.powergrid.terms import local_board

_SWITCHES = ("first-game", "hidden-cash", "renovation")


def describe(say: Translator, stored: Json) -> list[Line]:
    options = Options.model_validate(stored)
    layout = local_board(say.t, options.map)
    if options.regions:
        regions = say.all_of(layout.region_names[region] for region in options.regions)
        lines = [say("Map: {map}, with the regions {regions}.", map=layout.name, regions=regions)]
    else:
        lines = [say("Map: {map}, with random regions.", map=layout.name)]
    if options.first_game:
        lines.append(
            say(
                "First game: a short one for beginners, with one house in each city. "
                "It ends at 7 cities (6 with six players)."
            )
        )
    stand_in = N_("The Renovation payouts are a stand-in of our own, since the real ones are not public.")
    return [*lines, *describe_switches(say, stored), *[describe_set(say, stored, stand_in)] * options.renovation]


def buttons(say: Translator, stored: Json) -> Rows:
    options = Options.model_validate(stored)
    maps = [Choice(ticked(say, local_board(say.t, it).name, it == options.map), SetOption("map", it)) for it in MAPS]
    return [
        [*maps, Choice(say("Regions…"), SetOption("pick", f"{options.map} "))],
        *switch_buttons(_SWITCHES, say, stored),
    ]


def press(say: Translator, stored: Json, action: SetOption) -> Json | Panel:
    """Regions travel as digits: their places in the map's list."""
    name = action.name
    value, _, digits = action.value.partition(" ")
    if name not in ("pick", "map", "regions"):
        return press_switch(_SWITCHES, say, stored, action)
    if value not in MAPS:
        raise Malformed("button")
    if name == "pick":
        return _region_picker(say, value, digits)
    is_same = name == "map" and value == stored["map"]
    changes: Json = {} if is_same else {"map": value, "regions": _regions(value, digits)}
    options = Options.model_validate(stored | changes)
    check_regions(options)
    return options.model_dump(mode="json")


def _regions(map_id: str, digits: str) -> tuple[str, ...]:
    return tuple(region.id for index, region in enumerate(board(map_id).regions) if str(index) in digits)


def _region_picker(say: Translator, map_id: str, digits: str) -> Panel:
    chosen = _regions(map_id, digits)
    toggles = []
    for index, region in enumerate(local_board(say.t, map_id).regions):
        toggled = "".join(sorted(set(digits) ^ {str(index)}))
        toggles.append(Choice(ticked(say, region.name, region.id in chosen), SetOption("pick", f"{map_id} {toggled}")))
    counts = player_counts({"regions": chosen}) if chosen else []
    confirm = []
    if counts and chosen in region_sets(map_id, len(chosen)):
        label = say("Use these, for {counts} players", counts=say.one_of(counts))
        confirm = [Choice(label, SetOption("regions", f"{map_id} {digits}"), primary=True)]
    needs = say.listed((f"{players}: {limits.regions}" for players, limits in FIGURES.players.items()))
    lines = [say("Choose regions that touch. Regions needed, by number of players: {needs}.", needs=needs)]
    leaving = [
        Choice(say("Random regions"), SetOption("regions", map_id)),
        Choice(say("Back"), RunCommand("status", "back")),
    ]
    return Panel(lines, [confirm, *in_rows(toggles, 3), leaving])
