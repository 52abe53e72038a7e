"""What a store means to its players, under names that owe nothing to the stored ones.

The writer notes these facts, and the tests ask for them again. Keep the keys: released files use them.
"""

import json
import re
from collections import defaultdict

from tests.released.product import GAMES, Change, Chat, Person, Table, load_state, record_of, snapshot, write_record
from tests.support.room import labels, text

PEOPLE = ("Ann", "Bob", "Cat", "Dan", "Eve", "Fay", "Gus", "Ida", "Lou", "Zoe")
ROBOTS = ("Volt", "Watt", "Ohm", "Joule", "Farad", "Lumen")


def as_json(value):
    """The value as a JSON file would give it back."""
    return json.loads(json.dumps(value))


def with_set_name(options):
    """Options with the name of their component set in place of its whole sheet."""
    components = options.get("components")
    return options | {"components": components["name"] if components else None}


def _proposal(table):
    proposal = table.proposal
    if proposal is None:
        return None
    return {
        "to": proposal.action,
        "value": proposal.value,
        "newcomer": proposal.newcomer.name if proposal.newcomer else None,
        "agreed by": proposal.agreed,
    }


def arrangements(table):
    """What the people at a table have chosen and proposed."""
    return {
        "game": table.game,
        "stage": str(table.stage),
        "options": with_set_name(table.options),
        "seated": sorted(f"{player.name}: {player.robot or 'person'}" for player in table.players),
        "hints": table.hints,
        "seconds to a reminder": table.remind_after,
        "seconds on the clock": table.turn_clock,
        "away until": sorted([player.name, player.away_until] for player in table.players if player.away_until),
        "nudged": sorted(player.name for player in table.players if player.nudged),
        "warned as idle": table.warned_at is not None,
        "proposal": _proposal(table),
        "asked to confirm": sorted(table.intents),
        "keypads": sorted([table.names[seat], amount] for ask in table.asks for seat, amount in ask.drafts.items()),
    }


async def table_facts(store, identifier):
    table, log = await snapshot(store, Table.key(identifier))
    facts = arrangements(table)
    facts["asked"] = [table.names[seat] for ask in table.asks for seat in ask.seats]
    facts["may undo"] = table.names[table.undo.seat] if table.undo and table.undo.state else None
    if table.state:
        game = GAMES[table.game]
        state = load_state(table)
        facts["record"] = json.loads(write_record(record_of(table, log)))
        facts["position"] = game.position(state, table.names)
        facts["cash as an onlooker sees it"] = game.view(state, None).cash
        facts["cash as each seat sees it"] = [game.view(state, seat).cash for seat in range(len(table.players))]
    return as_json(facts)


async def preferences(store, user):
    chosen = (await Change(store, 0).get(Person, user)).preferences
    return {
        "is warned of mistakes": chosen.warnings,
        "runs plants automatically": chosen.auto_power,
        "gets private messages": chosen.direct,
        "time zone": chosen.zone,
        "quiet hours": chosen.quiet,
        "colour": chosen.colour,
        "own language": chosen.language,
    }


async def person_facts(store, user):
    person = await Change(store, 0).get(Person, user)
    results = {game: [result.games, result.wins, result.places] for game, result in person.results.items()}
    return as_json(await preferences(store, user) | {"games, wins and summed places": results})


async def chat_facts(store, channel):
    chat = await Change(store, 0).get(Chat, channel)
    return {"chat's language": chat.language, "chat gets pictures": not chat.text_only}


def _numbers(words):
    return sorted({int(number) for number in re.findall(r"\d+", words)})


def _is_board(post):
    return bool(post.colour) and not post.buttons


def _post_facts(post):
    words = text(post)
    return {
        "mentions": sorted(mention.user for mention in post.mentions),
        "names": [name for name in (*PEOPLE, *ROBOTS) if re.search(rf"\b{name}\b", words)],
        "numbers": _numbers(words),
        "numbers on buttons": _numbers(" ".join(labels(post))),
        "pictures": len(post.pictures),
        "has buttons": bool(post.buttons),
        "is a board": _is_board(post),
    }


async def deliver_waiting_posts(room):
    """Send the posts that wait in the store, and give the facts of each, by channel and in order.

    An edit counts as a post. A board counts once, as it is in the end.
    """
    waiting = await room.store.outboxes()
    await room.host.catch_up()
    facts = defaultdict(dict)
    for place, (channel, message, post) in enumerate(room.shown):
        if channel in waiting:
            facts[channel][message if _is_board(post) else place] = _post_facts(post)
    return {channel: list(facts[channel].values()) for channel in sorted(facts)}
