"""Joining a person's accounts on two platforms, and parting them again.

Each account keeps its own document, tables and results, and names the other. So does each of its seats.
"""

from bot.chat import User, platform_of
from bot.documents.change import Change
from bot.documents.person import LinkOffer, Person
from bot.documents.places import new_secret
from bot.documents.season import Season
from bot.durations import MINUTE
from bot.tables import holidays, people, refusals
from bot.tables.names import seat_name

OFFER_LASTS = 15 * MINUTE


async def offer(change: Change, user: User) -> LinkOffer:
    """The user's open offer, or else a new one."""
    person = await _unlinked(change, user.id)
    earlier = await change.find(LinkOffer, person.link_offer) if person.link_offer else None
    if earlier and change.now < earlier.until:
        return earlier
    await drop_offer(change, person)
    new = LinkOffer(id=new_secret(), user=user.id, name=seat_name(user.name), until=change.now + OFFER_LASTS)
    person.link_offer = new.id
    return change.add(new)


async def offer_for_code(change: Change, user: User, code: str) -> LinkOffer:
    """The offer that a user has sent the code of, if they can take it up."""
    await _unlinked(change, user.id)
    found = await change.find_readable(LinkOffer, code)
    if found is None or found.until <= change.now or found.partner not in (None, user.id):
        raise refusals.UnknownCode
    if platform_of(found.user) == platform_of(user.id):
        raise refusals.SamePlatform
    await _require_apart(change, found.user, user.id)
    return found


async def accept(change: Change, user: User, code: str) -> LinkOffer:
    """The second account's confirmation. From now on the code is theirs alone."""
    found = await offer_for_code(change, user, code)
    found.partner = user.id
    found.partner_name = seat_name(user.name)
    partner = await change.get(Person, user.id)
    await drop_offer(change, partner)
    partner.link_offer = found.id  # so that erasing them reaches it
    return found


async def confirm(change: Change, user: User, code: str) -> None:
    """The first account's confirmation, which links the two. Its settings become those of both."""
    person = await _unlinked(change, user.id)
    found = await change.find_readable(LinkOffer, code)
    if found is None or found.user != user.id or found.partner is None or found.until <= change.now:
        raise refusals.UnknownCode
    partner = await _unlinked(change, found.partner)
    await _require_apart(change, person.id, partner.id)
    for account, other in ((person, partner), (partner, person)):
        await drop_offer(change, account)
        await _set_link(change, account, other.id)
    await people.set_preferences(change, person, person.preferences, here=None)
    if holiday := holidays.current(change, person) or holidays.current(change, partner):
        await holidays.begin(change, person, holiday)


async def unlink(change: Change, user: User) -> None:
    """Either account can undo a link. Each keeps the seats in which it sat down."""
    accounts = await change.accounts(user.id)
    if len(accounts) == 1:
        raise refusals.NotLinked
    for account in accounts:
        await _set_link(change, account, None)


async def _unlinked(change: Change, user: str) -> Person:
    person = await change.get(Person, user)
    if person.linked:
        raise refusals.AlreadyLinked
    return person


async def _require_apart(change: Change, user: str, other: str) -> None:
    """One person never has two seats at a table, nor two places in a season."""
    person = await change.get(Person, user)
    if any(table.seat_of(other) is not None for table in await people.current_tables(change, person)):
        raise refusals.BothAccountsPlay
    for season in await change.find_all_readable(Season, person.seasons):
        if not season.is_over and None not in (season.number_of([user]), season.number_of([other])):
            raise refusals.BothAccountsPlay


async def _set_link(change: Change, account: Person, other: str | None) -> None:
    """A finished game in which both accounts had a seat keeps them apart."""
    account.linked = other
    for table in await people.all_tables(change, account):
        users = [player.user for player in table.players]
        if account.id in users and (other is None or other not in users):
            table.players[users.index(account.id)].linked = other


async def drop_offer(change: Change, person: Person) -> None:
    if person.link_offer:
        await change.delete(LinkOffer, person.link_offer)
        person.link_offer = None
