"""The room in which the scenes are played: it can leave posts waiting, and remembers the buttons that it offered."""

from collections import defaultdict
from functools import partial
from itertools import count

from tests.released.presses import buttons_of
from tests.released.product import GAMES, ReplyKind, SendError, Unreachable, load_state, robot_move
from tests.released.stores import QuickRoom

START = 1_800_000_000.0


def robots_choice(game, state):
    """What the normal robot would type for the seat to move."""
    return game.write_move(state, robot_move(game, state, state.turn, "normal"))


class WritingRoom(QuickRoom):
    most_threads = 10

    def __init__(self, store):
        super().__init__(store, START)
        self.request_numbers = count(1)
        self.errors = {}
        """What sending raises, by channel."""
        self.half_sent = set()
        """The channels in which a post has a first part, which gets through, as do edits."""
        self.without_pictures = set()
        """The channels in which the bot may not show pictures."""
        self.out_of_edits = set()
        """The channels that cannot spare an edit."""
        self.offered = defaultdict(list)
        """The buttons of each message, by channel and in order."""
        self.speakers = defaultdict(list)
        """The name behind each request, by channel and in order."""

    def parts(self, channel, post, key):
        async def first_part():
            return None

        last_part = partial(self._send, channel, post)
        return [first_part, last_part] if channel in self.half_sent else [last_part]

    async def _send(self, channel, post):
        if channel in self.errors:
            raise self.errors[channel]
        self._note_buttons(channel, post)
        return await self._receive(channel, post)

    async def edit(self, channel, message, post):
        if channel in self.errors and channel not in self.half_sent:
            raise self.errors[channel]
        if post.pictures and channel in self.without_pictures:
            raise Unreachable
        self._note_buttons(channel, post)

    def can_spare_an_edit(self, channel, is_urgent):
        return channel not in self.out_of_edits

    async def open_thread(self, channel, name):
        return f"{channel}-{name.lower().replace(',', '').replace(' ', '-')}"

    def _note_buttons(self, channel, message):
        if buttons := buttons_of(message):
            self.offered[channel].append(buttons)

    def request(self, name, typed="", **fields):
        self.speakers[fields.get("channel", self.channel)].append(name)
        return super().request(name, typed, id=f"room:{next(self.request_numbers)}", **fields)

    def enter(self, chat, seed=1):
        """Go on in another chat. With its own seed, a scene does not depend on those before it."""
        self.channel = f"room:{chat}"
        self.restart(seed=f"{chat} {seed}")

    def hold_posts(self, channel=None):
        """From now on, posts to this chat stay in its outbox."""
        self.errors[channel or self.channel] = SendError("the platform does not answer")

    async def do(self, name, typed="", **fields):
        """Send a request that must be accepted."""
        reply = await self.say(name, typed, **fields)
        assert reply.kind not in (ReplyKind.REFUSAL, ReplyKind.UNKNOWN, ReplyKind.STALE), (
            self.channel,
            typed,
            *map(str, reply.lines),
        )
        self._note_buttons(fields.get("channel", self.channel), reply)
        return reply

    async def begin(self, options, names, **fields):
        await self.do(names[0], f"/new {options}", **fields)
        for name in names[1:]:
            await self.do(name, "/join")
        await self.do(names[0], "/begin")

    async def move(self, name, typed):
        """Make a move, and insist on it after a warning."""
        reply = await self.do(name, f"/{typed}")
        if reply.kind is not ReplyKind.RECEIPT:
            await self.do(name, f"/{typed}")

    async def play_until(self, is_reached, choose=robots_choice):
        """Let the people type their moves until `is_reached(game, state)`."""
        while True:
            table = await self.table()
            game = GAMES[table.game]
            state = load_state(table)
            if is_reached(game, state):
                return state
            assert state.turn is not None, f"the game in {self.channel} ended too soon: try another seed"
            await self.move(table.names[state.turn], choose(game, state))

    async def leave_the_prompt_waiting(self):
        """An admin's pause and resumption put the open question again, in a post that stays in the outbox."""
        await self.do("Ann", "/table pause", admin=True)
        self.hold_posts()
        await self.do("Ann", "/table resume")

    async def names_of(self, seats):
        table = await self.table()
        return [table.names[seat] for seat in seats]
