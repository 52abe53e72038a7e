"""Signed links to the board page, and whom they let in.

A link's token follows the `#`, which a browser sends to no server, so no log or referrer can hold it.
"""

from hashlib import sha256
from secrets import token_urlsafe

from itsdangerous import BadData, URLSafeSerializer

from bot.documents.change import Change
from bot.documents.notices import Remark
from bot.documents.signing_key import SigningKey
from bot.documents.table import Table
from bot.durations import DAY
from bot.outbox import queueing
from bot.visitors import NoEntry, Role, Visitor
from engine.types import Seat

DAYS_VALID = 7
DAYS_VALID_LOCALLY = 90


class Links:
    def __init__(self, url: str, secret: str) -> None:
        self.url = url
        self._serializer = URLSafeSerializer(secret, salt="board page", signer_kwargs={"digest_method": sha256})

    def address(self, token: str) -> str:
        return f"{self.url}/#{token}"

    def for_seat(self, table: Table, seat: Seat, now: float) -> str:
        """A token for whoever has this seat now. The table must be committed for it to work."""
        player = table.players[seat]
        player.link = player.link or token_urlsafe(6)
        return self._token(Visitor(Role.PLAYER, table.id, player.link), now + DAYS_VALID * DAY)

    def for_onlookers(self, table: Table, now: float) -> str:
        return self._token(Visitor(Role.ONLOOKER, table.id, str(table.onlookers_shut_out)), now + DAYS_VALID * DAY)

    def for_local_play(self, channel: str, now: float) -> str:
        return self._token(Visitor(Role.LOCAL, channel), now + DAYS_VALID_LOCALLY * DAY)

    def _token(self, visitor: Visitor, expires: float) -> str:
        return self._serializer.dumps([*visitor, int(expires)])

    def visitor(self, token: str, now: float) -> Visitor:
        """Raises `NoEntry` for a token that is not ours, or has expired."""
        try:
            role, place, link, expires = self._serializer.loads(token.encode(errors="replace"))
        except BadData:
            raise NoEntry("unknown") from None
        if now >= expires:
            raise NoEntry("expired")
        return Visitor(Role(role), place, link)


async def signing_secret(change: Change) -> str:
    """The store's secret, which the first process to ask makes up."""
    key = await change.get(SigningKey, "links")
    key.secret = key.secret or token_urlsafe(32)
    await change.commit()
    return key.secret


def admitted_seat(table: Table, visitor: Visitor) -> Seat | None:
    """The seat of a link's holder, or `None` for an onlooker. Raises `NoEntry` if the link has been withdrawn."""
    if visitor.role is Role.ONLOOKER:
        if not table.allows_onlookers or visitor.link != str(table.onlookers_shut_out):
            raise NoEntry("no onlookers")
        return None
    for seat, player in enumerate(table.players):
        if player.user and player.link == visitor.link:
            return seat
    raise NoEntry("seat gone")


def set_onlookers(change: Change, table: Table, seat: Seat, are_allowed: bool) -> None:
    if are_allowed == table.allows_onlookers:
        return
    table.allows_onlookers = are_allowed
    if not are_allowed:
        table.onlookers_shut_out += 1
    queueing.announce(change, table, Remark(what="onlookers" if are_allowed else "no onlookers", who=table.names[seat]))
