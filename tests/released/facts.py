"""What a store means to its players, under names that owe nothing to the stored ones.

The writer notes these facts, and the tests ask for them again. Keep the keys: released files use them.
"""

import json
import re
from collections import Counter, defaultdict

from tests.released.product import (
    GAMES,
    Change,
    Chat,
    NoEntry,
    Person,
    PostingHost,
    Season,
    Table,
    admitted_seat,
    load_state,
    record_of,
    snapshot,
    standings,
    write_record,
)
from tests.support.room import labels, text

PEOPLE = ("Ann", "Bob", "Cat", "Dan", "Eve", "Fay", "Gus", "Ida", "Kim", "Lou", "Max", "Ned", "Oli", "Pia", "Zoe")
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
        "home chat": table.channel,
        "guest chats": [guest.channel for guest in table.guests],
        "has an invitation": table.invitation is not None,
        "is listed": table.is_listed,
        "allows onlookers": table.allows_onlookers,
    }


def _round_cards(table):
    return {
        user: {"note": card.note, "last accepted in round": card.last_accepted, "asked live": card.usual.asked_live}
        for user, card in table.cards.items()
    }


def _review(table, log):
    if table.review is None:
        return None
    decisions = {
        table.names[seat]: [{"made": log[it.entry].do, "other": it.other, "lead": it.lead} for it in findings]
        for seat, findings in table.review.decisions.items()
    }
    return {"chances by round": table.review.chances, "decisions": decisions}


async def table_facts(store, identifier):
    table, log = await snapshot(store, Table.key(identifier))
    facts = arrangements(table)
    facts["asked"] = [table.names[seat] for ask in table.asks for seat in ask.seats]
    facts["may undo"] = table.names[table.undo.seat] if table.undo and table.undo.state else None
    facts["round cards"] = _round_cards(table)
    facts["moves by source"] = Counter(str(entry.source) for entry in log if entry.do)
    facts["review"] = _review(table, log)
    if table.state:
        game = GAMES[table.game]
        state = load_state(table)
        facts["record"] = json.loads(write_record(record_of(table, log)))
        facts["position"] = game.position(state, table.names)
        facts["cash as an onlooker sees it"] = game.view(state, None).cash
        facts["cash as each seat sees it"] = [game.view(state, seat).cash for seat in range(len(table.players))]
    return as_json(facts)


def personal_settings(person):
    chosen, holiday = person.preferences, person.holiday
    return {
        "is warned of mistakes": chosen.warnings,
        "runs plants automatically": chosen.auto_power,
        "is asked for a round card": chosen.round_card,
        "gets private messages": chosen.direct,
        "time zone": chosen.zone,
        "quiet hours": chosen.quiet,
        "colour": chosen.colour,
        "own language": chosen.language,
        "holiday": {"until": holiday.until, "a robot plays": holiday.lets_a_robot_play} if holiday else None,
        "linked account": person.linked,
        "offers to link accounts": person.link_offer is not None,
        "told of new tables in": person.watching,
    }


async def person_facts(store, user):
    person = await Change(store, 0).get(Person, user)
    results = {game: [result.games, result.wins, result.places] for game, result in person.results.items()}
    return as_json(personal_settings(person) | {"games, wins and summed places": results})


async def chat_facts(store, channel):
    chat = await Change(store, 0).get(Chat, channel)
    return {"chat's language": chat.language, "chat gets pictures": not chat.text_only}


def season_arrangements(season):
    """What the people in a season have chosen. The draw is left out, since it is left to chance."""
    return {
        "game": season.settings.game,
        "stage": str(season.stage),
        "rounds": season.settings.rounds,
        "players at a table": season.settings.table_size,
        "seconds on the clock": season.settings.turn_clock,
        "entrants": [f"{entrant.name}: {entrant.participation}" for entrant in season.entrants],
        "has an invitation": season.invitation is not None,
        "rulings": [
            {"round": round_number, "table": table_number, "places": pairing.ruling}
            for round_number, pairings in enumerate(season.rounds, 1)
            for table_number, pairing in enumerate(pairings, 1)
            if pairing.ruling
        ],
    }


async def season_facts(store, identifier):
    season = await Change(store, 0).get(Season, identifier)
    names = [entrant.name for entrant in season.entrants]
    facts = season_arrangements(season)
    facts["draw"] = [[[names[number] for number in it.entrants] for it in pairings] for pairings in season.rounds]
    facts["standings"] = [
        {"rank": row.rank, "name": names[row.entrant], "points": str(row.points), "wins": row.wins}
        for row in await standings(store, season)
    ]
    return as_json(facts)


async def link_facts(room, token):
    """What a link to the board page opens."""
    links = await room.offer_page()
    try:
        visitor = links.visitor(token, room.clock())
        table = await Change(room.store, 0).get(Table, visitor.place)
        seat = admitted_seat(table, visitor)
    except NoEntry:
        return {"opens": None}
    return {"opens": table.id, "plays as": None if seat is None else table.names[seat]}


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

    An edit counts as a post. A new board counts once, as it is in the end. A board that was in its chat already does
    not count, since any rewording has it edited. No robot moves meanwhile.
    """
    waiting = await room.store.outboxes()
    room.restart(host_class=PostingHost)
    await room.host.catch_up()
    facts = defaultdict(dict)
    for place, (channel, message, post) in enumerate(room.shown):
        if channel not in waiting:
            continue
        if not _is_board(post):
            facts[channel][place] = _post_facts(post)
        elif (channel, message) in room.sent:
            facts[channel][message] = _post_facts(post)
    return {channel: list(facts[channel].values()) for channel in sorted(facts)}
