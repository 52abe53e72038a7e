"""Noting the facts of a restored store, for the tests to ask for again."""

import re
from gettext import NullTranslations

from tests.released.facts import (
    chat_facts,
    deliver_waiting_posts,
    link_facts,
    person_facts,
    season_facts,
    table_facts,
)
from tests.released.presses import buttons_of
from tests.released.product import Change, Table, using_catalogue


class PlaceholdersOnly(NullTranslations):
    """Puts so many characters of filler in place of each message's words."""

    def __init__(self, length):
        super().__init__()
        self.filler = "…" * length

    def gettext(self, message):
        return " ".join([self.filler, *re.findall(r"\{.*?\}", message), "…"])

    def ngettext(self, one, many, n):
        return self.gettext(one if n == 1 else many)


def _identifiers(release, kind):
    return [item["key"].removeprefix(f"{kind}:") for item in release.items("document", f"{kind}:")]


async def _link_tokens(room, table_ids):
    """The links to each table at which a player has one: theirs, and the onlookers'."""
    links = await room.offer_page()
    tokens = []
    for identifier in table_ids:
        table = await Change(room.store, 0).get(Table, identifier)
        if seats := [seat for seat, player in enumerate(table.players) if player.link]:
            tokens += [links.for_seat(table, seat, room.clock()) for seat in seats]
            tokens.append(links.for_onlookers(table, room.clock()))
    return tokens


async def _deliver_without_words(restored, length):
    async with restored.room() as room:
        with using_catalogue(PlaceholdersOnly(length)):
            return await deliver_waiting_posts(room)


async def _post_facts(restored):
    """The facts of the waiting posts, with only the names and numbers that they tell however they are worded.

    A story is cut to fit its message, so whatever is lost when all sentences are very long is left out.
    """
    posts = await _deliver_without_words(restored, length=1)
    long_posts = await _deliver_without_words(restored, length=1000)
    for channel, its_posts in posts.items():
        for post, long_post in zip(its_posts, long_posts[channel], strict=True):
            for fact in ("names", "numbers"):
                post[fact] = [told for told in post[fact] if told in long_post[fact]]
    return posts


async def note_facts(release, restored):
    tables = _identifiers(release, "table")
    async with restored.room() as room:
        facts = {
            "now": restored.now,
            "tables": {table: await table_facts(room.store, table) for table in tables},
            "people": {user: await person_facts(room.store, user) for user in _identifiers(release, "person")},
            "chats": {channel: await chat_facts(room.store, channel) for channel in _identifiers(release, "chat")},
            "seasons": {season: await season_facts(room.store, season) for season in _identifiers(release, "season")},
            "links": {token: await link_facts(room, token) for token in await _link_tokens(room, tables)},
        }
    return facts | {"posts": await _post_facts(restored)}


async def waiting_buttons(restored):
    """The channel and the buttons of each waiting post that has any."""
    async with restored.room() as room:
        delivered = await deliver_waiting_posts(room)
    return [(channel, buttons_of(post)) for channel, _, post in room.shown if channel in delivered and post.buttons]
