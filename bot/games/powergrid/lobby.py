"""The options, in words and as buttons."""

from bot.games.powergrid.actions import in_rows
from bot.games.presenter import Choice, Panel, Rows
from bot.text import Line, Voice, joined, line
from engine.game import Json
from engine.powergrid.board import MAPS, board, region_sets
from engine.powergrid.components import FIGURES
from engine.powergrid.options import Options, check_regions, player_counts
from engine.refusals import Malformed

_SWITCHES = ("first-game", "hidden-cash")


def describe(say: Voice, stored: Json) -> list[Line]:
    options = Options.model_validate(stored)
    layout = board(options.map)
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
    if options.hidden_cash:
        lines.append(say("Hidden cash: payments are public, totals are not."))
    return lines


def _ticked(say: Voice, label: Line | str, is_on: bool) -> Line:
    return say("✓ {option}", option=label) if is_on else line(label)


def buttons(say: Voice, stored: Json) -> Rows:
    options = Options.model_validate(stored)
    maps = [Choice(_ticked(say, board(it).name, it == options.map), f"=map {it}") for it in MAPS]
    switches = [
        Choice(_ticked(say, label, is_on), f"={name} {int(not is_on)}")
        for name, label, is_on in (
            ("first-game", say("Short first game"), options.first_game),
            ("hidden-cash", say("Hidden cash"), options.hidden_cash),
        )
    ]
    return [[*maps, Choice(say("Regions…"), f"=pick {options.map} ")], switches]


def press(say: Voice, stored: Json, action: str) -> Json | Panel:
    """Regions travel as digits: their places in the map's list."""
    name, value, digits = [*action.split(), "", "", ""][:3]
    if value not in (MAPS if name in ("pick", "map", "regions") else ("0", "1") if name in _SWITCHES else ()):
        raise Malformed("button")
    if name == "pick":
        return _region_picker(say, value, digits)
    if name in ("map", "regions"):
        is_same = name == "map" and value == stored["map"]
        changes: Json = {} if is_same else {"map": value, "regions": _regions(value, digits)}
    else:
        changes = {name: value == "1"}
    options = Options.model_validate(stored | changes)
    check_regions(options)
    return options.model_dump(mode="json")


def _regions(map_id: str, digits: str) -> tuple[str, ...]:
    return tuple(region.id for index, region in enumerate(board(map_id).regions) if str(index) in digits)


def _region_picker(say: Voice, map_id: str, digits: str) -> Panel:
    chosen = _regions(map_id, digits)
    toggles = []
    for index, region in enumerate(board(map_id).regions):
        toggled = "".join(sorted(set(digits) ^ {str(index)}))
        toggles.append(Choice(_ticked(say, region.name, region.id in chosen), f"=pick {map_id} {toggled}"))
    counts = player_counts({"regions": chosen}) if chosen else []
    confirm = []
    if counts and chosen in region_sets(map_id, len(chosen)):
        label = say("Use these, for {counts} players", counts=say.one_of(counts))
        confirm = [Choice(label, f"=regions {map_id} {digits}", primary=True)]
    needs = joined((f"{players}: {limits.regions}" for players, limits in FIGURES.players.items()), ", ")
    lines = [say("Choose regions that touch. Regions needed, by number of players: {needs}.", needs=needs)]
    leaving = [Choice(say("Random regions"), f"=regions {map_id}"), Choice(say("Back"), "/status back")]
    return Panel(lines, [confirm, *in_rows(toggles, 3), leaving])
