"""A season's news in words, and the parts of it that `/league` shows too."""

from bot.actions import RunCommand
from bot.chat import Post
from bot.documents.change import Change
from bot.documents.chat import Chat
from bot.documents.notices import SeasonNotice
from bot.documents.season import Pairing, Participation, Season, SeasonStage
from bot.documents.standings import Row, places_at, read_results, standings
from bot.durations import duration_or_off
from bot.games import PRESENTERS
from bot.games.presenter import Choice
from bot.outbox.buttons import keyboard
from bot.outbox.lobby_post import game_in_a_line
from bot.text import N_, Bold, Line, Link, Mention, Quoted, Translator, joined, line, paragraphs
from bot.workers.drawing_pool import DrawingPool
from render import standings as picture
from render.scene import Scene

LEADERS_NAMED = 6
SEASON_TAG = "s_"
"""In a button, it comes before a season's id."""


def season_button(season: Season, label: Line, action: str, primary: bool = False) -> Choice:
    return Choice(label, RunCommand("league", f"{SEASON_TAG}{season.id} {action}".strip()), primary=primary)


async def season_post(change: Change, say: Translator, notice: SeasonNotice, channel: str, pool: DrawingPool) -> Post:
    season = await change.find_readable(Season, notice.season)
    if season is None or notice.round > len(season.rounds):  # that round was called off
        return Post()
    match notice.what:
        case "sign-up":
            return _sign_up(say, season)
        case "round":
            return await _round(change, say, season, notice.round, is_at_home=channel == season.home.channel)
        case "standings" | "final":
            rows = await standings(change.store, season, notice.round)
            scene = standings_scene(say, season, rows, notice.round)
            lines = [leaders(say, season, rows, notice.round, is_final=notice.what == "final")]
            return Post(lines, keyboard([look_ups(say, season)]), [pool.picture(picture.STANDINGS, scene)])
        case "late":
            return _late_entry(say, season, notice.number)
        case "admitted":
            return _admitted(say, season, notice.number, channel)
        case "ruling":
            return await _ruling(change, say, season, notice.round, notice.number)
    return Post([say("Season {season} is called off.", season=season.number)])


def title(say: Translator, season: Season) -> Line:
    return line(Bold(str(say("Season {season}", season=season.number))))


def settings_lines(say: Translator, season: Season) -> list[Line]:
    settings, presenter = season.settings, PRESENTERS[season.settings.game]
    games = [game_in_a_line(say, presenter, options) for options in settings.options[: settings.rounds]]
    if len(games) > 1:
        games = [line(number, ". ", games[(number - 1) % len(games)]) for number in range(1, settings.rounds + 1)]
    rounds = say.plural(
        "{n} round, at tables of about {size}.",
        "{n} rounds, at tables of about {size}.",
        settings.rounds,
        size=settings.table_size,
    )
    clock = say("Turn clock: {clock}.", clock=duration_or_off(say, settings.turn_clock))
    hints = say("Hints are allowed.") if settings.has_hints else say("There are no hints.")
    return [*games, joined([rounds, clock, hints])]


def scoring(say: Translator) -> Line:
    return say(
        "A game gives 100 points for first place, 0 for last, and even steps between. "
        "Ties go by wins, then by the mean points of one's rivals."
    )


def _sign_up(say: Translator, season: Season) -> Post:
    if season.is_over:
        return Post()
    choices = [
        season_button(season, say("Sign up"), "join", primary=True),
        season_button(season, say("The season"), ""),
    ]
    invitation = []
    if season.stage is SeasonStage.SIGNING_UP:
        invitation.append(say("Tap Sign up to play. The organiser starts it under “The season”."))
    lines = [title(say, season), *settings_lines(say, season), scoring(say)]
    return Post(paragraphs(lines, invitation), keyboard([choices]))


def names_at(say: Translator, season: Season, pairing: Pairing) -> Line:
    return say.listed(Quoted(season.entrants[number].name) for number in pairing.entrants)


async def table_name(
    change: Change, say: Translator, season: Season, pairing: Pairing, number: int, is_at_home: bool
) -> Line:
    """In the season's own chat, a table's name leads to its thread if it has one."""
    name = say("Table {table}", table=number)
    if pairing.thread is None or not is_at_home:
        return name
    thread = await change.get(Chat, pairing.thread)
    return line(Link(thread.current_id, season.home.server, None, str(name)))


async def _round(change: Change, say: Translator, season: Season, number: int, is_at_home: bool) -> Post:
    pairings = season.rounds[number - 1]
    await change.read_ahead(Chat.key(it.thread) for it in pairings if it.thread)
    game = game_in_a_line(say, PRESENTERS[season.settings.game], season.settings.options_of(number))
    message = N_("Season {season}: round {round} of {rounds} begins.")
    lines = [joined([say(message, season=season.number, round=number, rounds=season.settings.rounds), game])]
    for table_number, pairing in enumerate(pairings, 1):
        name = await table_name(change, say, season, pairing, table_number, is_at_home)
        lines.append(say.labelled(name, names_at(say, season, pairing)))
    if not is_at_home or not all(pairing.thread for pairing in pairings):
        lines.append(
            say("Without a link, you play in our private chat. If you hear nothing there, send me /start in private.")
        )
    return Post(lines, keyboard([look_ups(say, season)]))


def look_ups(say: Translator, season: Season) -> list[Choice]:
    return [season_button(season, say("The season"), ""), season_button(season, say("Tables"), "tables")]


def picture_rows(season: Season, rows: list[Row], rounds: int) -> tuple[picture.Row, ...]:
    return tuple(
        picture.Row(
            rank=row.rank,
            name=season.entrants[row.entrant].name,
            points=float(row.points),
            wins=row.wins,
            rivals_points=float(row.rivals_points),
            by_round=tuple(float(row.by_round[it]) if it in row.by_round else None for it in range(1, rounds + 1)),
            has_left=season.entrants[row.entrant].participation is not Participation.PLAYING,
        )
        for row in rows
    )


def standings_scene(say: Translator, season: Season, rows: list[Row], rounds: int) -> Scene[picture.Standings]:
    subtitle = say("Round {round} of {rounds}", round=rounds, rounds=season.settings.rounds)
    if season.is_over and rounds == len(season.rounds):
        subtitle = say("Final standings")
    return Scene(
        picture.Standings(str(title(say, season)), str(subtitle), picture_rows(season, rows, rounds)), (), say.t
    )


def leaders(say: Translator, season: Season, rows: list[Row], rounds: int, is_final: bool) -> Line:
    """Tie-breaks name a winner only at the end."""
    if is_final:
        message = N_("Season {season} is over. First, with {points} points: {players}.")
        first = [row for row in rows if row.rank == 1]
    else:
        message = N_("Season {season}, after round {round}. First, with {points} points: {players}.")
        first = [row for row in rows if row.points == rows[0].points]
    players = some_names(say, season, [row.entrant for row in first], LEADERS_NAMED)
    return say(message, season=season.number, round=rounds, points=round(rows[0].points), players=players)


def some_names(say: Translator, season: Season, entrants: list[int], most: int) -> Line:
    names = [Quoted(season.entrants[number].name) for number in entrants[:most]]
    if len(entrants) <= most:
        return say.all_of(names)
    return joined([say.listed(names), say("and {count} more", count=len(entrants) - most)])


def _late_entry(say: Translator, season: Season, number: int) -> Post:
    entrant = season.entrants[number]
    if entrant.participation is not Participation.ASKING:
        return Post()
    question = say("{player} asks to play from the next round on. The organiser decides.", player=Quoted(entrant.name))
    choices = [
        season_button(season, say("Let them in"), f"admit {number}"),
        season_button(season, say("No"), f"decline {number}"),
    ]
    return Post([question], keyboard([choices]))


def _admitted(say: Translator, season: Season, number: int, channel: str) -> Post:
    entrant = season.entrants[number]
    is_here = channel == season.home.channel and not entrant.is_guest
    player = Mention(entrant.user, entrant.name) if entrant.user and is_here else Quoted(entrant.name)
    return Post([say("{player} is in the next draw.", player=player)])


def result_in_words(say: Translator, season: Season, pairing: Pairing, places: list[int]) -> Line:
    if len(set(places)) == 1:
        return say("a draw between {players}", players=names_at(say, season, pairing))
    ranked = sorted(zip(places, pairing.entrants, strict=True))
    return say.listed(line(place, ". ", Quoted(season.entrants[number].name)) for place, number in ranked)


async def _ruling(change: Change, say: Translator, season: Season, round_number: int, table_number: int) -> Post:
    pairing = season.rounds[round_number - 1][table_number - 1]
    places = places_at(pairing, await read_results(change.store, [pairing]))
    assert places
    message = N_("The organiser sets the result of round {round}, table {table}: {result}.")
    if pairing.ruling is None:
        message = N_("Round {round}, table {table} counts as it was played again: {result}.")
    told = say(message, round=round_number, table=table_number, result=result_in_words(say, season, pairing, places))
    return Post([told], keyboard([look_ups(say, season)]))
