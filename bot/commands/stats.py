"""After a game: `/stats`, and the rematch."""

from bot.chat import Reply, User, as_text
from bot.commands.context import Command, CommandError, Context, receipt
from bot.documents.chat import Chat, Standing
from bot.documents.notices import Remark
from bot.documents.person import Person, Results
from bot.documents.table import Stage
from bot.games import PRESENTERS, named_game
from bot.tables import lobby, ratings
from bot.text import N_, Bold, Line, joined, line
from engine.robots.strategies import NORMAL
from render.ranking import RANKINGS, Rank
from render.scene import Scene


async def stats(context: Context, text: str) -> Reply:
    say, named = context.say, named_game(text)[0]
    if text and not named:
        titles = say.one_of(say(it.title) for it in PRESENTERS.values())
        raise CommandError(say("Name one of the games, or none: {games}.", games=titles))
    games = {game: str(say(it.title)) for game, it in PRESENTERS.items() if named in (None, it)}
    person, ranking = (
        await context.change.get(Person, context.user.id),
        await ratings.ranking_of(context.change, context.chat),
    )
    lines = [
        _own(context, title, person.results[game], ratings.ranked(ranking, game))
        for game, title in games.items()
        if game in person.results
    ]
    rankings = tuple(
        (title, tuple(Rank(it.name, ratings.rating(it), it.games, it.wins, it.places / it.games) for _, it in ranked))
        for game, title in games.items()
        if (ranked := ratings.ranked(ranking, game))
    )
    lines = [line(Bold(str(say("Your results")))), *(lines or [say("You have not finished a game yet.")])]
    if not rankings:
        return Reply([*lines, say("This chat has no rated game yet. One needs two people, and no rewind or import.")])
    reply = Reply(lines, pictures=[context.drawing_pool.picture(RANKINGS, Scene(rankings, (), say.t), is_look_up=True)])
    return as_text(reply) if context.chat.text_only else reply


def _own(context: Context, title: str, results: Results, ranked: list[tuple[str, Standing]]) -> Line:
    say, message = context.say, N_("{name}: games {games}, wins {wins}, mean place {place}.")
    place = f"{results.places / results.games:.1f}"
    totals = say(message, name=title, games=results.games, wins=results.wins, place=place)
    here = [
        say(
            "Here your rating is {rating}: number {place} of {n}.",
            rating=ratings.rating(it),
            place=number,
            n=len(ranked),
        )
        for number, (user, it) in enumerate(ranked, 1)
        if user == context.user.id
    ]
    return joined([totals, *here])


async def rematch(context: Context, text: str) -> Reply:
    """The same game, options and players, with a new draw. Whoever had left the last one is not seated again."""
    say, change, old = context.say, context.change, context.table
    chat, seat = await change.get(Chat, old.channel), context.seat
    if old.stage is not Stage.FINISHED or chat.table != old.id:
        raise CommandError(say("A rematch follows the game that has just been played to its end here."))
    table = await context.open_table(chat, old.game, old.options, old.title)
    table.server, table.hints, table.remind_after, table.turn_clock = (
        old.server,
        old.hints,
        old.remind_after,
        old.turn_clock,
    )
    for place, player in enumerate(old.players):
        if player.user and (player.is_person or place == seat):
            table.players.append(await lobby.player_for(change, table, User(player.user, player.name, player.language)))
    for player in old.players:
        if not (player.user and table.seat_of(player.user) is not None):
            lobby.seat_robot(table, player.robot or NORMAL)
    await lobby.begin(change, table, context.name, context.random, Remark(what="rematch", who=context.name))
    return receipt(say("The game begins."))


COMMANDS = [
    Command("stats", N_("Your results, and this chat's ranking"), stats, ("game", N_("By default, all of them"))),
    Command("rematch", N_("Play the last game again, with the same players"), rematch, listed=False),
]
