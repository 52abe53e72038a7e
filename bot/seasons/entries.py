"""Who plays in a season: signing up, coming late, and dropping out."""

from bot.chat import User
from bot.documents.change import Change
from bot.documents.notices import Remark, SeasonNotice
from bot.documents.season import Entrant, Participation, Season, SeasonStage
from bot.documents.table import Table
from bot.languages import language_named
from bot.seasons import organising, refusals, rulings
from bot.tables import seats
from bot.tables.names import seat_name
from bot.tables.play import Play

MOST_ENTRANTS = 400


async def number_of(change: Change, season: Season, user: str) -> int | None:
    """A person's place in the season's list, under either of their accounts."""
    return season.number_of([account.id for account in await change.accounts(user)])


async def sign_up(change: Change, season: Season, user: User, is_guest: bool) -> Entrant:
    """Once the season has begun, this only asks its organiser."""
    organising.require_not_over(season)
    number = await number_of(change, season, user.id)
    if number is None:
        number = await _add(change, season, user, is_guest)
    elif season.entrants[number].participation is Participation.BARRED:
        raise refusals.Barred
    elif season.entrants[number].participation is not Participation.LEFT:
        return season.entrants[number]
    entrant = season.entrants[number]
    if season.stage is SeasonStage.SIGNING_UP:
        entrant.participation = Participation.PLAYING
    else:
        _require_another_round(season)
        entrant.participation = Participation.ASKING
        change.post(season.home.channel, SeasonNotice(season=season.id, what="late", number=number))
    return entrant


async def _add(change: Change, season: Season, user: User, is_guest: bool) -> int:
    if len(season.entrants) >= MOST_ENTRANTS:
        raise refusals.SeasonIsFull(MOST_ENTRANTS)
    name = seat_name(user.name, [other.name for other in season.entrants])
    season.entrants.append(Entrant(user=user.id, name=name, language=language_named(user.language), is_guest=is_guest))
    await organising.remember(change, season, user.id)
    return len(season.entrants) - 1


def _require_another_round(season: Season) -> None:
    if len(season.rounds) >= season.settings.rounds:
        raise refusals.NoRoundLeft


def let_in(change: Change, season: Season, number: int) -> None:
    """Put an entrant into the next draw."""
    organising.require_not_over(season)
    _require_another_round(season)
    entrant = season.entrants[number]
    if entrant.user is None:
        raise refusals.NotEntered
    if entrant.participation is not Participation.PLAYING:
        entrant.participation = Participation.PLAYING
        organising.tell(change, season, "admitted", number=number)


async def drop_out(change: Change, season: Season, number: int, becomes: Participation = Participation.LEFT) -> None:
    """The entrant keeps their points, and is in no further draw. A robot finishes their game."""
    organising.require_not_over(season)
    entrant = season.entrants[number]
    entrant.participation = becomes
    for pairing in season.rounds[-1] if season.rounds else []:
        if entrant.user and number in pairing.entrants and (table := await rulings.running_table(change, pairing)):
            await _leave_game(change, table, entrant.user)


async def _leave_game(change: Change, table: Table, user: str) -> None:
    seat = table.seat_of(user)
    if seat is None:
        return
    player = table.players[seat]
    player.holiday = None  # or its end would give the seat back
    if player.is_person:
        await seats.play_on_with_robot(Play(change, table), seat, Remark(what="robot took over", who=player.name))
