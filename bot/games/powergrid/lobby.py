"""Power Grid's options in a lobby, in words and as buttons."""

from bot.actions import RunCommand, SetOption
from bot.games.lobby import OPEN_OPTIONS, describe_set, describe_switches, press_switch, switch_buttons, switch_words
from bot.games.panels import menu, ticked
from bot.games.powergrid import this_map
from bot.games.presenter import Choice, Panel, Rows, Tickable
from bot.text import N_, Line, Translator, line
from engine.powergrid.board import MAPS, Board, board, map_lexicon, region_sets
from engine.powergrid.edition import CLASSIC, EDITIONS, RECHARGED
from engine.powergrid.options import Options, check_options, player_counts, regions_needed
from engine.refusals import Malformed
from engine.types import Json
from render.powergrid.terms import edition_name, map_title
from render.terms import language_of

_SWITCHES = ("first-game", "hidden-cash", "renovation", "marked-starts")
MAP_LIST = SetOption("maps", "")


def lobby_board(say: Translator, map_id: str) -> Board:
    """A map as a new game would have it, with its places named in the reader's language."""
    return board(map_id, language_of(say.t))


def map_name(say: Translator, stored: Json) -> str:
    options = Options.model_validate(stored)
    return map_title(say.t, options.map, options.edition)


def pick_out_maps(text: str) -> tuple[list[str], str]:
    return map_lexicon().pick_out(text)


def describe(say: Translator, stored: Json) -> list[Line]:
    options = Options.model_validate(stored)
    chosen_map = board(options.map, language_of(say.t), edition=options.edition)
    title = map_title(say.t, options.map, options.edition)
    if options.regions:
        regions = say.all_of(chosen_map.region_names[region] for region in options.regions)
        lines = [say("Map: {map}, with the regions {regions}.", map=title, regions=regions)]
    else:
        lines = [say("Map: {map}, with random regions.", map=title)]
    lines += this_map.differences(say, options.edition, options.map)
    if this_map.is_doubtful(chosen_map):
        lines.append(line("⚠ ", this_map.doubts(say, chosen_map)))
    if options.first_game:
        lines.append(
            say(
                "First game: a short one for beginners, with one house in each city. "
                "It ends at 7 cities (6 with six players, or on a crowded map)."
            )
        )
    lines += describe_switches(say, stored)
    if options.renovation:
        stand_in = N_("The Renovation payouts are a stand-in of our own, since the real ones are not public.")
        lines.append(describe_set(say, stored, stand_in))
    return lines


def buttons(say: Translator, stored: Json) -> Rows:
    options = Options.model_validate(stored)
    is_recharged = options.edition == RECHARGED
    edition = ticked(say, edition_name(say.t, RECHARGED), is_recharged)
    switches = [name for name in _SWITCHES if is_recharged or name != "marked-starts"]
    return [
        [
            Choice(say("Map…"), MAP_LIST),
            Choice(say("Regions…"), SetOption("pick", f"{options.map} ")),
            Choice(edition, SetOption("edition", CLASSIC if is_recharged else RECHARGED)),
        ],
        *switch_buttons(switches, say, stored),
    ]


def _map_list(say: Translator, options: Options) -> Panel:
    choices = []
    for it in sorted((lobby_board(say, map_id) for map_id in MAPS), key=lambda it: it.name):
        name = f"{it.name} ⚠" if this_map.is_doubtful(it) else it.name
        choices.append(Choice(ticked(say, name, it.id == options.map), SetOption("map", it.id)))
    question = say("Choose a map. ⚠ marks those whose figures are in doubt.")
    return Panel([question], [*menu(say("Map"), choices, 2), [Choice(say("Back"), OPEN_OPTIONS)]])


def words(say: Translator) -> dict[str, Line]:
    editions: dict[str, Line] = {edition: line(edition_name(say.t, edition)) for edition in EDITIONS}
    maps = {map_id: line(lobby_board(say, map_id).name) for map_id in MAPS}
    return editions | switch_words(_SWITCHES, say) | maps


def press(say: Translator, stored: Json, action: SetOption) -> Json | Panel:
    """The options after this press, or the panel that it opens.

    A button's value is a map, and then a digit for each chosen region: its place in the map's list.
    """
    if action == MAP_LIST:
        return _map_list(say, Options.model_validate(stored))
    if action.name == "edition" and action.value in EDITIONS:
        marks = {"marked-starts": False} if action.value == CLASSIC else {}
        return _checked(stored | {"edition": action.value} | marks)
    if action.name not in ("pick", "map", "regions"):
        switched = press_switch(_SWITCHES, say, stored, action)
        if switched.get("marked-starts"):  # only Recharged has them
            switched |= {"edition": RECHARGED}
        return _checked(switched)
    map_id, _, digits = action.value.partition(" ")
    if map_id not in MAPS:
        raise Malformed("button")
    if action.name == "pick":
        return _region_picker(say, map_id, digits)
    if action.name == "map" and map_id == stored["map"]:
        return _checked(stored)
    return _checked(stored | {"map": map_id, "regions": _regions(map_id, digits)})


def _checked(stored: Json) -> Json:
    options = Options.model_validate(stored)
    check_options(options)
    return options.stored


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
    needs = _regions_needed(say)
    if board(map_id).any_regions:
        lines = [say("Choose any regions: {needs}.", needs=needs)]
    else:
        lines = [say("Choose regions that touch: {needs}.", needs=needs)]
    leaving = [
        Choice(say("Random regions"), SetOption("regions", map_id)),
        Choice(say("Back"), RunCommand("status", "back")),
    ]
    return Panel(lines, [confirm, *menu(say("Regions…"), toggles, 3), leaving])


def _regions_needed(say: Translator) -> Line:
    """How many regions are needed, such as `3 for 2 or 3 players; 4 for 4 players`."""
    tables: dict[int, list[int]] = {}
    for players, regions in regions_needed().items():
        tables.setdefault(regions, []).append(players)
    needs = [
        say("{n} for {counts} players", n=regions, counts=say.one_of(counts)) for regions, counts in tables.items()
    ]
    return say.clauses(needs)
