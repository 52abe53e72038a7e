"""Telling kinds of button apart, and the kinds that a release must leave an example of."""

import re
from dataclasses import dataclass

from tests.released.presses import seat_and_action

PADDED = "padded with tildes"
FOR_ONE_SEAT = "for one seat"
STALE = "stale"
_EVERY_GAME = [
    r"\?", r"!auction \d+\w? \d+", r"!bid \d+", r"!bid max \d+", "Abid", "Abid max", "!pass", "Y.+",
    r"P\d+\?", r"P\d+\?auction", r"P\d+\?auction all", r"P\d+\?auction \d+", r"P\d+!auction .+ max \d+",
    r"P\d+!limit .+", r"P\d+!pass others", r"P\d+!clear", r"P\d+!clear \w+",
    r"C\d+\?lot \d+", r"C\d+\?auction", r"C\d+!want also .+", r"C\d+!want not .+", r"C\d+!clear \w+",
    r"C\d+=accept \d+", r"C\d+=live", r"C\d+=live always", r"C\d+=hint", r"C\d+=note", r"C\d+=reset",
    "=hidden-cash [01]", "=set ours", "=set stand-in", "/begin", "/rematch",
    "/review", "/more", "/me", "/private map", "/plan", "/hint",
]  # fmt: skip
_PLANT_GAMES = [
    r"\?plants", r"\?\d+\.\d+", "!pass this round", "Aauction .+", r"!discard \d+\w?",
    r"!discard .+ drop .+", r"\?0", r"[!Y]power .+ using .+", r"[!Y]power nothing", r"[!Y]buy nothing",
    r"P\d+\?auction \d+ \d+ [01]", r"P\d+!pass", r"P\d+!pass \d+\w?", r"P\d+!auction .+ pass", r"P\d+!scrap .+",
    r"P\d+\?fuel", r"P\d+\?fuel enough", r"P\d+\?fuel [\d.]+", r"P\d+!buy enough max \d+", r"P\d+!buy .+ keep \d+",
    r"P\d+!buy.* \d+c.*", r"P\d+!buy.* \d+o.*", r"P\d+!buy.* \d+g.*", r"P\d+!buy.* \d+u.*",
    r"P\d+\?power", r"P\d+!power all", r"P\d+!power ask", r"P\d+!power \d.*", "=renovation [01]",
    r"C\d+!ask above \d+", r"C\d+!scrap weakest", r"C\d+\?fuel needed", r"C\d+!buy needed .+",
]  # fmt: skip
REQUIRED = {
    "powergrid": [
        *_EVERY_GAME, *_PLANT_GAMES,
        r"\?\d+\.\d+\.\d+\.\d+", r"[!Y]buy \d+[cogu].*", r"\?0\.[a-zA-Z]+", r"\?[1-9]\d*\.", r"[!Y]@\w", r"[!Y]@\w\w+",
        r"P\d+\?build", r"P\d+\?build \d", r"P\d+\?build 0\.\w+", r"P\d+\?build 0\.\w+-", r"P\d+!@\w+ max \d+",
        r"P\d+!@\w+-\w.*", r"P\d+!build cheapest .+", r"P\d+!build at most \d",
        r"C\d+\?build powered", r"C\d+!build powered .+", r"C\d+!power net",
        "=edition recharged", "=marked-starts [01]", "=maps ", r"!buy .+ only", r"[!Y]buy .+ from \w+", r"[!Y]@0\w",
        "=map usa", r"=pick \w+ ", r"=pick \w+ \d+", r"=regions \w+", r"=regions \w+ \d+", "=first-game [01]",
        "/status back", "/join", "/join #\\d", "/leave confirm", "/settings erase confirm", r"/table agree \d+",
        r"/table no \d+", "/table resume", "/plan why", r"/plan \?\w+", "/new thread",
        r"/table replace #\d robot", r"/table replace #\d me", r"/table replace \S+ nobody", r"H\d+", "/hint play",
        "/table share", "/table detach", r"/games join \w+", r"/league s_\w+ join", r"/league s_\w+ tables",
        "/table share off", "/table list on", "/table onlookers off", "/games notify off", "/board", "/robot remove",
        "/away back", r"/holiday \d+d", "/holiday back", r"/undo @\d+", r"/review try \d",
        r"/settings link \w+ accept", r"/settings link \w+ confirm", "/settings unlink", r"/league s_\w+ start",
        r"/league s_\w+ leave \d yes", r"/league s_\w+ admit \d", r"/league s_\w+ remove \d yes",
        r"/league s_\w+ end yes", r"/league s_\w+ table \d \d robot \d", r"/league s_\w+ table \d \d robots yes",
        r"/league s_\w+ table \d \d draw yes", r"/league s_\w+ table \d \d places \d+ yes",
    ],
    "cardgame": [
        *_EVERY_GAME, *_PLANT_GAMES,
        r"\?0\.[a-zA-Z]+", r"[!Y]\$[a-zA-Z]+", r"\?0\.1", r"\?@power .+", r"\?@power .+@\w+", r"[!Y]power .+@\w+",
        r"\?cards", r"\?@discard .+", r"[!Y]discard .+@\w+",
    ],
    "factory": [
        *_EVERY_GAME,
        r"\?\d+", r"\?\$S\w+", r"!\$S\w+", r"\?b\d+\$.+", r"\?r\d+\$.+", r"\?d\d+\$.+",
        r"[!Y]\$.*B.+", r"[!Y]\$.*R.+", r"[!Y]\$.*D.+", r"[!Y]\$.*I.+", r"[!Y]\$.*E.+", r"[!Y]\$.*H[12]",
        r"\?run best", r"\?\$X.+", r"\?\$N.+", r"[!Y]\$X.+", r"[!Y]\$N.+", "Yrun all",
        r"P\d+\?auction \d+ 1", r"P\d+\?stock", r"P\d+\?stock \w+", r"P\d+!stock .+", r"P\d+\?shop",
        r"P\d+\?shop .+", r"P\d+!\$.+", r"P\d+\?run", r"P\d+!run best", r"P\d+!run ask", r"P\d+!run free \d",
        r"C\d+!stock growth", r"C\d+!buy best", "=first-game [01]",
    ],
}  # fmt: skip
_ABOUT_THE_GAME = (
    "/more",
    "/private",
    "/me",
    "/map",
    "/market",
    "/log",
    "/plan",
    "/hint",
    "/status",
    "/rematch",
    "/review",
)


@dataclass(frozen=True)
class Situation:
    """Where a button is pressed: the table's game, stage and setup, and the decision that it waits for."""

    game: str = "powergrid"
    stage: str = "none"
    decision: str = "none"
    setup: str = ""
    """The options and the number of players, on which the buttons of some pages depend."""


def _factory_traits(action):
    """A `$` code is known by the capitals in it and by its kinds of tile, one at a time."""
    start, _, code = action.partition("$")
    start = re.sub(r"\d+", "9", start)
    if code.startswith("S"):
        return {f"{start}$S {part}" for part in re.sub(r"\d", "9", code)}
    parts = re.findall(r"[A-GI-Z]|H[12]|(?<=[A-Z.])[a-z]|\.", code)
    if "?" in start:
        parts = [part for part in parts if not part.islower()]
    return {f"{start}$", *(f"{start}$ {part}" for part in parts)}


def _move_traits(action):
    """An action is known by its shape, without its figures and its letters for cities or cards.

    Each fuel, and each letter that tells two plants apart, is a trait of its own.
    """
    if stock := re.fullmatch(r"([PC])\d+([?!]stock) (.+)", action):
        return {f"{stock[1]}{stock[2]} {column}" for column in stock[3].replace(" ", "")}
    shape = re.sub(r"(?<=[@.-])[a-zA-Z]*0[a-zA-Z]+", "+x", action)  # 0 marks the city of a second network
    shape = re.sub(r"(?<=[@$.-])(?!power|discard)[a-zA-Z]+", "x", shape)
    shape = re.sub(r"(?:-\+?x)+", "-x", shape)
    shape = re.sub(r"(?<= )\d+[cogu]\b,?", "fuel", shape)
    shape = re.sub(r"\d+[ab]?", "9", shape)
    shape = re.sub(r"( 9| fuel)(?:\1)+", r"\1\1", shape)
    verb = shape.split()[0]
    letters = re.findall(r" \d+([abcogu])\b", action)
    if basket := re.search(r"\d+(\.\d+){3}", action):
        letters += [index for index, amount in enumerate(basket[0].split(".")) if amount != "0"]
    return {shape, *(f"{verb} {letter}" for letter in letters)}


def _command_shape(action):
    """A command is known by its words, without its figures, ids, codes, topics and colours."""
    shape = re.sub(r"^(/rules \w+|/settings colour) (?!off)\w+", r"\1 word", action)
    shape = re.sub(
        r"^(/league s_|/games join |/table replace (?=id-)|/settings link (?=\w+ )|/join (?=\w+-))[\w-]+",
        r"\1id",
        shape,
    )
    return re.sub(r"\d+", "9", shape)


def _command_scope(situation, name, action):
    """Where else a command's button would do the same."""
    if action in ("/begin", "/join", "/table resume"):
        return f"{situation.game} {situation.stage}" if action == "/begin" else situation.stage
    if name == "Eve" and action.startswith("/settings"):
        return "with every preference changed"
    if name == "Gus" and action == "/settings erase confirm":
        return "after asking"
    return situation.game if action.startswith(_ABOUT_THE_GAME) else "anywhere"


def traits(situation, name, payload):
    """What a button would be an example of. One with no new trait is left out."""
    seat, action = seat_and_action(payload)
    game = situation.game
    if action.startswith("/"):
        scope = _command_scope(situation, name, action)
        found = {_command_shape(action)}
    elif action[0] in "#=":
        scope = game
        regions = re.fullmatch(r"(=pick|=regions) \w+ ?(\d*)", action)
        found = {f"{regions[1]} with {len(regions[2])} chosen" if regions else action}
    else:
        scope = f"{game} {situation.decision}" if action[0] == "?" else game
        found = _factory_traits(action) if game == "factory" and "$" in action else _move_traits(action)
    required = {pattern for pattern in REQUIRED.get(game, []) if re.fullmatch(pattern, action)}
    if payload.endswith("~"):
        required.add(PADDED)
    if seat:
        required.add(FOR_ONE_SEAT)
    return {(scope, trait) for trait in found} | {(game, pattern) for pattern in required}


def missing_buttons(shown):
    """The required kinds that are not among these traits."""
    wanted = [(game, pattern) for game, patterns in REQUIRED.items() for pattern in patterns]
    wanted.append(("factory", PADDED))
    wanted += [(game, FOR_ONE_SEAT) for game in REQUIRED]
    wanted += [(first_letter, STALE) for first_letter in "/?!PC="]
    return [f"{game}: {pattern}" for game, pattern in wanted if (game, pattern) not in shown]
