"""The words for what people, and the clock, do to a table."""

from bot.documents.notices import AboutTable, Remark
from bot.documents.player import Player
from bot.durations import duration
from bot.text import N_, Line, Mention, Quoted, Translator, line

_REMARKS = {
    "opened": N_("{who} opens a table."),
    "joined": N_("{who} joins."),
    "left": N_("{who} leaves."),
    "seated": N_("{who} seats the robot {detail}."),
    "unseated": N_("The robot {detail} gives up its seat."),
    "options": N_("{who} changes the options."),
    "begun": N_("The game begins! Seats, clockwise: {seats}."),
    "handed over": N_("{who} hands their seat to a robot, and can take it back with /join."),
    "returned": N_("{who} takes over from the robot."),
    "ended": N_("{who} ends the table. /new opens another."),
    "undid": N_("{who} takes back “{detail}”."),
    "withdrew": N_("{who} takes back their answer."),
    "timed out": N_("{who} ran out of time, so a robot played “{detail}” for them."),
    "resting": N_("{who} is away for {time}, and their clock is paused."),
    "paused": N_("The game is paused. Any player can resume it."),
    "resumed": N_("{who} resumes the table."),
    "idle": N_("Nothing has happened at this table for a long time. In {time} I will archive it."),
    "archived": N_("This table is archived, and the chat is free for another. /table resume brings it back."),
    "replaced": N_("{who} takes the seat of {detail}."),
    "rewound": N_("The game is rewound by {moves}, and all plans are cleared."),
    "rewound past a card": N_(
        "The game is rewound by {moves}, past a card that everyone has seen. All plans are cleared."
    ),
    "clock": N_("The turn clock is on: after {time}, a robot makes one cautious move for whoever is awaited."),
    "no clock": N_("The turn clock is off."),
    "reminders": N_("{who} sets reminders to come after {time}."),
    "no reminders": N_("{who} turns reminders off."),
    "wants end": N_("{who} wants to end this game without a result. It ends if another player agrees."),
    "wants pause": N_("{who} wants to pause the game. The other players must agree."),
    "wants rewind": N_("{who} wants to rewind the game by {moves}. The other players must agree."),
    "wants rewind past a card": N_(
        "{who} wants to rewind the game by {moves}, past a card that everyone has seen. The other players must agree."
    ),
    "wants robot": N_("{who} wants a robot to take the seat of {detail}. That player, or all the others, must agree."),
    "wants seat": N_("{who} wants to take the seat of {detail}. That player, or all the others, must agree."),
    "wants clock": N_("{who} wants a turn clock of {time}. The other players must agree."),
    "wants no clock": N_("{who} wants the turn clock off. The other players must agree."),
    "imported": N_("{who} imports a game, with the seats {seats}. Take yours with /join, and /begin goes on."),
    "erased": N_("A player has had their data erased, and a robot takes their seat."),
    "hints": N_("Hints are allowed."),
    "no hints": N_("This table plays without hints."),
    "wants hints": N_("{who} wants to allow hints. The other players must agree."),
    "wants no hints": N_("{who} wants to play without hints. The other players must agree."),
    "rematch": N_("{who} starts a rematch. /leave hands your seat to a robot."),
    "left the chat": N_("{who} has left this chat, but still has a seat at the table."),
    "back": N_("I can post here again."),
    "moved": N_("{who} moves the table to this chat."),
    "back to": N_("That takes back “{detail}” by {who}, and all that followed."),
    "unrated": N_("It makes the game unrated."),
    "wants unseat": N_(
        "{who} wants to free the seat of {detail}. That player, whoever opened the table, or all the others must agree."
    ),
    "lost seat": N_("{detail} is no longer seated, and can /join again."),
    "robot stands in": N_("A robot takes the seat of {who}, who can take it back with /join."),
    "robot took over": N_("A robot takes the seat of {who}."),
    "onlookers": N_("{who} opens the board page to onlookers."),
    "no onlookers": N_("{who} closes the board page to onlookers."),
    "practice": N_(
        "{who} tries round {number} again, against robots. Unseen cards are dealt anew, and it is not rated."
    ),
    "follows": N_("{who} lets another chat follow this game."),
    "changed chat": N_("{who} now plays from another chat."),
    "detached": N_("This chat no longer follows the table."),
    "sent private": N_(
        "This chat no longer follows the table. Whoever sat here plays on in our private chat: send me /start there."
    ),
    "ruled": N_("The season's organiser ends this game, and sets its result. /league tables shows it."),
    "guest gone": N_("{who} plays on in a private chat, since theirs no longer follows the table."),
    "unreachable": N_("I can't post where {who} plays, so their clock waits."),
    "wants move": N_("{who} wants to move the table to the chat that they wrote from. The other players must agree."),
    "moved away": N_("{who} moves the table to another chat."),
    "listed": N_("{who} lists this table, so that anyone on this bot can find it and join."),
    "unlisted": N_("{who} takes this table off the list."),
    "holiday": N_("{who} is on holiday for {time}, and their clock waits."),
    "robot holiday": N_("{who} is on holiday for {time}, and a robot plays their seat meanwhile."),
    "holiday over": N_("{who} is back from holiday."),
    "season": N_("This game counts for the season. /league shows the standings."),
    "declined": N_("{who} says no, so nothing changes."),
}


_ROBOTS = {"easy": N_("{name} (easy robot)"), "normal": N_("{name} (robot)"), "hard": N_("{name} (hard robot)")}


def remark(say: Translator, it: Remark, players: list[Player]) -> Line:
    return say(
        _REMARKS[it.what],
        who=Quoted(it.who),
        detail=Quoted(say.typed(it.detail) if it.what in ("undid", "timed out", "back to") else it.detail),
        number=it.number,
        seats=roster(say, players),
        time=duration(say, it.number),
        moves=say.plural("{n} move", "{n} moves", it.number),
    )


def remark_lines(say: Translator, notice: AboutTable) -> list[Line]:
    return [remark(say, it, notice.players) for it in notice.remarks]


def roster(say: Translator, players: list[Player]) -> Line:
    """The players' names, with each robot marked as one."""
    return say.listed(_name_in_roster(say, player) for player in players)


def _name_in_roster(say: Translator, player: Player) -> Line:
    if player.robot is None:
        return line(Quoted(player.name))
    return say(_ROBOTS.get(player.robot, _ROBOTS["normal"]), name=Quoted(player.name))


def mention(player: Player) -> Line:
    """Someone who sits in another chat is only named."""
    return line(Mention(player.user, player.name) if player.user else Quoted(player.name))
