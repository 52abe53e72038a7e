"""`/stats`: a person's results, and the chat's ranking."""

from bot.chat import Reply, as_text
from bot.commands.context import Command, CommandError, Context
from bot.documents.chat import Standing
from bot.documents.person import Person, Results
from bot.games import PRESENTERS, named_game
from bot.tables import ratings
from bot.tables.names import seat_name
from bot.text import N_, Bold, Line, joined, line
from bot.workers.drawing_pool import Purpose
from render.punctuation import decimal
from render.ranking import RANKINGS, Rank, place_of
from render.scene import Scene


async def _stats(context: Context, text: str) -> Reply:
    say = context.say
    named, _ = named_game(text)
    if text and not named:
        titles = say.one_of(say(it.title) for it in PRESENTERS.values())
        raise CommandError(say("Name one of the games, or none: {games}.", games=titles))
    accounts = await context.change.accounts(context.user.id)
    ranking = await ratings.ranking_of(context.change, context.chat)
    ratings.follow_names(ranking, _current_names(context))
    own_results = []
    rankings = []
    for presenter in [named] if named else PRESENTERS.values():
        game, title = presenter.game.id, str(say(presenter.title))
        ranked = ratings.ranked(ranking, game)
        if results := ratings.results_of(accounts, game):
            own_results.append(_own_results(context, title, results, ranked, accounts))
        if ranked:
            rankings.append((title, _ranks(ranked)))
    lines = [line(Bold(str(say("Your results")))), *(own_results or [say("You have not finished a game yet.")])]
    if not rankings:
        return Reply([*lines, say("This chat has no rated game yet. One needs two people, and no rewind or import.")])
    picture = context.drawing_pool.picture(RANKINGS, Scene(tuple(rankings), (), say.t), Purpose.LOOK_UP)
    reply = Reply(lines, pictures=[picture], is_lasting=True)
    return as_text(reply) if context.chat.text_only else reply


def _current_names(context: Context) -> dict[str, str]:
    """The names of the asker, and of those at this chat's latest table."""
    table = context.table_or_none
    players = table.players if table and table.id == context.chat.table else []
    seated = {player.user: player.name for player in players if player.user}
    return {context.user.id: seat_name(context.user.name)} | seated


def _ranks(ranked: list[tuple[str, Standing]]) -> tuple[Rank, ...]:
    """Namesakes who never met at a table are told apart here."""
    ranks = []
    names: list[str] = []
    for _, standing in ranked:
        names.append(seat_name(standing.name, names))
        mean_place = standing.places / standing.games
        ranks.append(Rank(names[-1], ratings.rating(standing), standing.games, standing.wins, mean_place))
    return tuple(ranks)


def _own_results(
    context: Context, title: str, results: Results, ranked: list[tuple[str, Standing]], accounts: list[Person]
) -> Line:
    say = context.say
    mean_place = decimal(say.t, results.places / results.games)
    message = N_("{name}: games {games}, wins {wins}, mean place {place}.")
    sentences = [say(message, name=title, games=results.games, wins=results.wins, place=mean_place)]
    for user, standing in ranked:
        if any(user == account.id for account in accounts):
            message = N_("Here your rating is {rating}: number {place} of {n}.")
            rating = ratings.rating(standing)
            place = place_of(rating, (ratings.rating(it) for _, it in ranked))
            sentences.append(say(message, rating=rating, place=place, n=len(ranked)))
    return joined(sentences)


COMMAND = Command("stats", N_("Your results, and this chat's ranking"), _stats, ("game", N_("By default, all of them")))
