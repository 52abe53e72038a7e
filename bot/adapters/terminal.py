"""The same table in a terminal: alone against robots, or several people at one keyboard."""

import asyncio
import re
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from secrets import token_hex
from typing import Any
from unicodedata import category, normalize

from rich.console import Console
from rich.text import Text

from bot.chat import LOCAL_CHANNEL, Post, Reply, ReplyKind, Request, RequestHandler, Upload, User, local_user
from bot.controls import Button
from bot.languages import language_named, translator
from bot.platforms import Part, Platform
from bot.replies import Destination, Origin, Surface, route
from bot.text import Bold, Line, Mention, Span, Translator

PICTURES_KEPT = 200

_SURFACE = Surface(origin=Origin.TYPED, is_private=True, has_one_keyboard=True)
_LINE = re.compile(
    r"(?:(?P<name>[^/:][^:]*):\s*)?(?:/ ?(?P<command>[^\W\d_]+)(?:@\w+)?(?P<text>.*)|(?P<button>\d{1,3}))"
)


class LocalPlatform(Platform):
    """Play at this computer. By itself it shows no post, which suits the board page: that reads the table."""

    name = "terminal"
    has_private_chats = False
    is_local = True

    def parts(self, channel: str, post: Post, key: str) -> list[Part]:
        return []

    async def edit(self, channel: str, message: str, post: Post) -> None:
        return


async def choose_language(handler: RequestHandler, language: str | None) -> Translator:
    """A language, once given, stays the local table's."""
    if language:
        user = local_user("", translator(language_named(language)))
        text = f"language {language}"
        await handler.handle(
            Request(id=_new_id(), channel=LOCAL_CHANNEL, user=user, private=True, command="settings", text=text)
        )
    return translator(await handler.language(LOCAL_CHANNEL))


def _new_id() -> str:
    return f"terminal:{token_hex(8)}"


class Terminal(LocalPlatform):
    def __init__(self, handler: RequestHandler, console: Console, folder: Path) -> None:
        self._handler = handler
        self._console = console
        self._folder = folder
        self._say = translator()
        self._buttons: list[Button] = []
        self._prompts: dict[str, list[Button]] = {}
        self._waiting_prompts: dict[str, Post] = {}
        self._told: dict[str, list[Line]] = {}
        self._board_files: dict[str, Path] = {}
        self._last_lines: Sequence[Line] = ()
        self._has_answered = False
        self._speakers: dict[str, User] = {}
        self.speaker = local_user("", self._say)
        """Who a line without a name speaks for: whoever last spoke, and after a move whoever is asked next."""
        folder.mkdir(parents=True, exist_ok=True)
        drawn = sorted(folder.glob("[0-9]" * 6 + "-*"))
        for old in drawn[:-PICTURES_KEPT]:
            old.unlink(missing_ok=True)
        self._files_written = int(drawn[-1].name[:6]) if drawn else 0

    async def welcome(self, language: str | None, page_address: str | None = None) -> None:
        say = self._say = await choose_language(self._handler, language)
        self.speaker = local_user("", say)
        self._print(
            say(
                "Power Grid in the terminal. Try /new, /robot and /begin, or /help. "
                "/new cardgame and /new factory open the other games."
            )
        )
        self._print(say("Type a button's number to press it. Ctrl-D quits, and the game is kept."))
        self._print(say("“ann: /join” speaks as Ann. After a move, a line without a name speaks for whoever is asked."))
        if page_address:
            self._console.print()
            self._print(say("Or play in your browser: {address}", address=Bold(page_address)))

    async def resume(self) -> None:
        """Ask the open question again, of whoever it is for."""
        self._waiting_prompts = {}
        if awaited := await self._handler.awaited(LOCAL_CHANNEL):
            self.speaker = awaited[0]
        if (reply := await self._handler.handle(self._request(command="status"))).kind is ReplyKind.ANSWER:
            await self._show(reply)

    async def take(self, typed: str) -> None:
        typed = normalize("NFKC", typed).strip("\ufeff \t\r\n")
        if not typed or typed.startswith("#"):
            return
        found = _LINE.fullmatch(typed)
        if not found:
            self._print(self._say("That is not a command. Commands start with a slash: /help lists them."))
            return
        if found["name"]:
            self.speaker = local_user(found["name"], self._say)
            self.speaker = self._speakers.setdefault(self.speaker.id, self.speaker)  # as first spelt
        if found["command"]:
            text, upload = _with_upload(found["text"].strip())
            reply = await self._handler.handle(self._request(command=found["command"], text=text, upload=upload))
        elif 1 <= int(found["button"]) <= len(self._buttons):
            reply = await self._handler.handle(self._request(press=self._buttons[int(found["button"]) - 1].payload))
        else:
            self._print(self._say("There is no button {n}. /status shows the buttons again.", n=found["button"]))
            return
        self._say = translator(await self._handler.language(LOCAL_CHANNEL))
        self._has_answered = reply.kind is ReplyKind.RECEIPT
        match route(reply, _SURFACE).destination:
            case Destination.NEW_MESSAGE:
                await self._show(await self._handler.finish(reply))
            case Destination.FIRST_LINE if reply.secret:  # a post says what any other receipt does
                self._print(reply.lines[0])

    def _request(self, **asked: Any) -> Request:
        return Request(id=_new_id(), channel=LOCAL_CHANNEL, user=self.speaker, private=True, **asked)

    async def pass_on(self) -> None:
        """Show what is asked now. Where several are asked, the keyboard goes to the next who has not answered."""
        for prompt in self._waiting_prompts.values():
            await self._show(prompt)
        self._waiting_prompts = {}
        awaited = await self._handler.awaited(LOCAL_CHANNEL)
        if awaited and self._has_answered and self.speaker.id not in [user.id for user in awaited]:
            self.speaker = awaited[0]
            self._buttons = self._prompts.get(self.speaker.id, self._buttons)

    def parts(self, channel: str, post: Post, key: str) -> list[Part]:
        return [partial(self._post, post, key)] if channel == LOCAL_CHANNEL else []

    async def _post(self, post: Post, key: str) -> str:
        """A prompt waits until its board has been filled in, and a board is shown only then."""
        if post.colour is None:
            await self._show(post)
        elif post.buttons:
            self._waiting_prompts[key] = post
        return key

    async def edit(self, channel: str, message: str, post: Post) -> None:
        """Of a board, only the lines that are new are printed. Its picture keeps one file."""
        if post.buttons and post.colour:
            self._waiting_prompts[message] = post
            return
        if post.colour is None:
            is_only_a_new_picture = bool(post.pictures) and post.lines == self._last_lines
            await self._show(Post(pictures=post.pictures) if is_only_a_new_picture else post)
            return
        told = self._told.setdefault(message, [])
        if news := [it for it in post.lines if it not in told]:
            self._console.print()
        told += news
        for it in news:
            self._print(it)
        for picture in post.pictures:
            if message not in self._board_files:
                self._board_files[message] = self._new_file(picture.filename)
            self._board_files[message].write_bytes(await picture.draw())

    def remove(self, channel: str, message: str) -> None:
        self._waiting_prompts.pop(message, None)

    def _new_file(self, name: str) -> Path:
        """The path for the next file, which is also printed."""
        self._files_written += 1
        path = self._folder / f"{self._files_written:06}-{name}"
        self._console.print(Text(str(path.resolve()), "cyan"))
        return path

    async def _show(self, post: Post) -> None:
        self._console.print()
        files = [(picture.filename, await picture.draw()) for picture in post.pictures]
        if isinstance(post, Reply) and post.file:
            files.append(post.file)
        for name, data in files:
            self._new_file(name).write_bytes(data)
        self._last_lines = post.lines
        for it in post.lines:
            self._print(it)
        if post.buttons:
            self._buttons = [button for row in post.buttons for button in row]
            self._prompts |= {mention.user: self._buttons for mention in post.mentions}
            numbered = (Text.assemble((f"[{n}]", "green"), " ", it.label) for n, it in enumerate(self._buttons, 1))
            self._console.print(Text("  ").join(numbered))

    def _print(self, line: Line) -> None:
        self._console.print(Text.assemble(*map(_styled, line.spans)))


def _with_upload(text: str) -> tuple[str, Upload | None]:
    """Here a file is attached by its path: `/table import game.jsonl`."""
    verb, _, name = text.partition(" ")
    path = Path(name.strip().strip("\"'"))
    with suppress(OSError, ValueError):
        if verb.lower() == "import" and path.is_file():
            return verb, Upload(path.stat().st_size, partial(asyncio.to_thread, path.read_bytes))
    return text, None


def _styled(span: Span) -> tuple[str, str]:
    match span:
        case str():
            return span, ""
        case Mention():
            return f"@{span.text}", "bold yellow"
        case Bold():
            return span.text, "bold"
    return "".join(char for char in span.text if category(char) != "Cc"), ""
