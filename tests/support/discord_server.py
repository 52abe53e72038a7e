"""A stand-in for Discord's HTTP API and gateway, with its documented limits."""

import asyncio
import json
import re
import time
from contextlib import suppress
from dataclasses import dataclass, field

from aiohttp import web

from tests.support.servers import PIN_NOTICE, Message, Refusal, StandIn, until

TOKEN = "discord.secret-token"
BOT, GUILD, CHANNEL = 11, 22, 33
EPHEMERAL = 64
VIEW_CHANNEL, SEND_MESSAGES, ATTACH_FILES = 1 << 10, 1 << 11, 1 << 15
CREATE_THREADS, SEND_IN_THREADS = 1 << 35, 1 << 38
PIN_MESSAGES = 1 << 51
INVITED_WITH = 309237763072
"""The invitation of the first release, which did not ask for Pin Messages."""
SILENT, LAYOUT = 1 << 12, 1 << 15
GUILD_MESSAGES, DIRECT_MESSAGES = 1 << 9, 1 << 12
EPOCH = 1420070400


def _json(body, status=200):
    headers = {"Content-Type": "application/json", "Via": "1.1 stand-in"}
    return web.Response(body=json.dumps(body).encode(), status=status, headers=headers)


def _account(identifier, name):
    return {
        "id": str(identifier),
        "username": f"u{identifier}",
        "global_name": name,
        "discriminator": "0",
        "avatar": None,
    }


@dataclass
class Interaction:
    user: int
    channel: int
    pressed: Message | None
    sent: float = field(default_factory=time.monotonic)
    response: int | None = None
    is_private: bool = False
    choices: list | None = None
    answer: Message | None = None
    form: dict | None = None


class DiscordServer(StandIn):
    """A private chat has its user's id here, which is any below `BOT`."""

    platform = "discord"
    channel = CHANNEL

    def __init__(self):
        super().__init__()
        self.commands, self.syncs, self.admins, self.logins = [], 0, set(), 0
        self.locale = "en-US"
        self.community_locale = None
        """Only a Community server chooses a locale. Any other reports `en-US`."""
        self.permissions = INVITED_WITH
        """What the bot may do in the server's channels."""
        self.threads, self.deleted_channels, self._intents = set(), set(), 0
        self._interactions, self._nonces, self._sockets, self._sequence = {}, {}, [], 0
        self.shards, self.history, self.is_archived = [], [], False

    @property
    def settings(self):
        gateway = self.url.replace("http", "ws") + "/gateway"
        return {"DISCORD_TOKEN": TOKEN, "DISCORD_API_URL": f"{self.url}/api/v10", "DISCORD_GATEWAY_URL": gateway}

    def routes(self):
        api = [
            ("GET", "/users/@me", self._me),
            ("GET", "/oauth2/applications/@me", self._application),
            ("*", "/applications/{id}/commands", self._commands),
            ("POST", "/users/@me/channels", self._open_direct),
            ("POST", "/channels/{channel}/threads", self._open_thread),
            ("POST", "/channels/{channel}/messages", self._post),
            ("PATCH", "/channels/{channel}/messages/{message}", self._edit),
            ("DELETE", "/channels/{channel}/messages/{message}", self._delete),
            ("*", "/channels/{channel}/messages/pins/{message}", self._pin),
            ("GET", "/guilds/{guild}/members/{user}", self._get_member),
            ("POST", "/interactions/{id}/{token}/callback", self._callback),
            ("POST", "/webhooks/{id}/{token}", self._follow_up),
            ("PATCH", "/webhooks/{id}/{token}/messages/@original", self._edit_original),
        ]
        routes = [web.route(method, f"/api/v10{path}", self._guarded(handler)) for method, path, handler in api]
        return [*routes, web.get("/gateway", self._gateway), web.get("/files/{name}", self._file)]

    def _guarded(self, handler):
        async def guarded(request):
            try:
                if "token" not in request.match_info and request.headers.get("Authorization") != f"Bot {TOKEN}":
                    raise Refusal(401, "401: Unauthorized")
                self.require_up()
                body, files = await self._read(request)
                if handler == self._edit and files:
                    await self.take_upload()
                answer = handler(request, body, files)
                if handler == self._pin:
                    answer = await answer
                if handler == self._post:
                    await self.misbehave(request)
                await asyncio.sleep(self.latency)
                return web.Response(status=204) if answer is None else _json(answer)
            except Refusal as refusal:
                return _json({"message": refusal.description, "code": 0, **refusal.details}, refusal.status)

        return guarded

    async def _read(self, request):
        form = await request.post() if request.content_type == "multipart/form-data" else {}
        files = {it.filename: it.file.read() for it in form.values() if isinstance(it, web.FileField)}
        body = json.loads(form["payload_json"] if form else await request.text() or "null")
        self.note_request(f"{request.method} {request.path.removeprefix('/api/v10')}", body, form)
        return body, files

    def _admit(self, channel, needed=0):
        if channel in self.deleted_channels:
            raise Refusal(404, "Unknown Channel", code=10003)
        if channel < BOT:
            return
        if not self.permissions & VIEW_CHANNEL:
            raise Refusal(403, "Missing Access", code=50001)
        if needed & ~self.permissions:
            raise Refusal(403, "Missing Permissions", code=50013)

    def _member(self, user):
        return {"user": _account(user, self.name(user)), "roles": [], "flags": 0, "joined_at": None}

    def _get_member(self, request, body, files):
        if (user := int(request.match_info["user"])) in self.absent:
            raise Refusal(404, "Unknown Member", code=10007)
        return self._member(user)

    def _me(self, request, body, files):
        return _account(BOT, "Power Grid") | {"bot": True}

    def _application(self, request, body, files):
        about = {"name": "Power Grid", "description": "", "icon": None, "verify_key": "", "flags": 0}
        return {
            "id": str(BOT),
            "bot_public": True,
            "bot_require_code_grant": False,
            "owner": _account(1, "Owner"),
            **about,
        }

    def _commands(self, request, body, files):
        if request.method == "PUT":
            self.require(len(body) <= 100, "100 commands")
            for it in [*body, *(option for command in body for option in command.get("options", []))]:
                self.require(re.fullmatch(r"[a-z_-]{1,32}", it["name"]), "a command's name")
                for text in (it["description"], *(it.get("description_localizations") or {}).values()):
                    self.require(1 <= len(text) <= 100, "a description of 100 characters")
            self.commands = [
                it | {"id": str(next(self.ids)), "application_id": str(BOT), "version": "1"} for it in body
            ]
            self.syncs += 1
        elif request.query.get("with_localizations") != "true":
            return [it | {"description_localizations": None} for it in self.commands]
        return self.commands

    def _fill(self, message, body, files):
        self.require(len(files) <= 10, "10 files")
        if "attachments" in body:
            message.files = {}
        for attachment in body.get("attachments", []):
            message.picture = files[attachment["filename"]]
            self.check_picture(message.picture)
            self.require(len(attachment.get("description", "")) <= 1024, "alt text of 1024 characters")
            message.files[attachment["filename"]] = attachment.get("description", "")
        if body.get("flags", 0) & LAYOUT or message.colour is not None:
            self._fill_container(message, body)
        else:
            if "content" in body:
                self.require(len(body["content"] or "") <= 2000, "content of 2000 characters")
                self._fill_text(message, body["content"] or "", body)
            if "components" in body:
                self.require(len(body["components"] or []) <= 5, "5 rows")
                self._fill_rows(message, body["components"] or [])
        self.require(message.markup or message.files, "a message that is not empty")
        return message

    def _fill_container(self, message, body):
        """A message with a layout has no content, cannot lose its layout, and shows only the files that it names."""
        self.require(not body.get("content") and len(body["components"]) == 1, "a layout of one container")
        [container] = body["components"]
        message.colour = container["accent_color"]
        texts, galleries, rows = ([it for it in container["components"] if it["type"] == kind] for kind in (10, 12, 1))
        self.require(1 + len(container["components"]) + sum(len(it["components"]) for it in rows) <= 40, "40 parts")
        self.require(sum(len(it["content"]) for it in texts) <= 4000, "4000 characters in a layout")
        named = {it["media"]["url"].removeprefix("attachment://") for gallery in galleries for it in gallery["items"]}
        self.require(named == set(message.files), "a layout that names its files")
        self._fill_text(message, "\n".join(it["content"] for it in texts), body)
        self._fill_rows(message, rows)

    def _fill_text(self, message, markup, body):
        message.markup = markup
        known = {f"</{it['name']}:{it['id']}>": f"/{it['name']}" for it in self.commands}
        with_names = re.sub(r"(?<!\\)</[a-z]+:\d+>", lambda found: known[found[0]], markup)
        message.text = re.sub(r"\\(.)|\*\*", lambda found: found[1] or "", with_names)
        message.pings = self._pings(markup, body.get("allowed_mentions"))

    def _fill_rows(self, message, rows):
        rows = [row["components"] for row in rows]
        self.require(all(1 <= len(row) <= 5 for row in rows), "rows of 1 to 5 buttons")
        self.require(all(len(row) == 1 for row in rows for it in row if it["type"] == 3), "a menu in a row of its own")
        ids = [it["custom_id"] for row in rows for it in row if "url" not in it]
        self.require(len(set(ids)) == len(ids) and all(len(it) <= 100 for it in ids), "unique ids of 100 characters")
        message.buttons, message.menus, message.styles = {}, {}, {}
        for it in (it for row in rows for it in row):
            if it["type"] == 3:
                self._fill_menu(message, it)
                continue
            self.require(1 <= len(it["label"]) <= 80, "a label of 80 characters")
            self.require(len(it.get("url", "")) <= 512, "a link of 512 characters")
            if "url" in it and not it["url"].startswith("https://discord.com/"):
                message.buttons[it["label"]] = it["url"]
            elif "url" in it:
                message.leads_to = int(it["url"].rpartition("/")[2])
            else:
                message.buttons[it["label"]] = it["custom_id"]
                message.styles[it["label"]] = it["style"]

    def _fill_menu(self, message, menu):
        options = menu["options"]
        self.require(1 <= len(options) <= 25 and len({it["value"] for it in options}) == len(options), "25 options")
        message.menus[menu["placeholder"]] = menu
        if "max_values" not in menu:
            message.buttons |= {it["label"]: it["value"] for it in options}

    def _pings(self, content, allowed):
        allowed = allowed or {"parse": ["users", "everyone"]}
        parse, named = allowed.get("parse", []), [int(user) for user in allowed.get("users", [])]
        users = [
            int(user) for user in re.findall(r"(?<!\\)<@(\d+)>", content) if "users" in parse or int(user) in named
        ]
        return users + ["everyone"] * ("everyone" in parse and "@everyone" in content)

    def _wire(self, message):
        empty = {key: [] for key in ("attachments", "embeds", "mentions", "mention_roles")}
        buttons = [
            {"type": 2, "style": 2, "label": label, "custom_id": data} for label, data in message.buttons.items()
        ]
        rows = [{"type": 1, "components": buttons[n : n + 5]} for n in range(0, len(buttons), 5)]
        return empty | {
            "components": rows if message.colour is None else [{"type": 17, "components": rows}],
            "id": str(message.id),
            "channel_id": str(message.channel),
            "author": _account(BOT, "Power Grid"),
            "content": message.markup,
            "timestamp": "2026-01-01T00:00:00+00:00",
            "edited_timestamp": None,
            "tts": False,
            "mention_everyone": False,
            "pinned": False,
            "type": 0,
            "flags": EPHEMERAL if message.only_for else 0,
        }

    def _snowflake(self, seconds_ago=0):
        return int(1000 * (self.clock() - seconds_ago - EPOCH)) << 22 | next(self.ids)

    def _create(self, channel, body, files, only_for=None):
        message = Message(self._snowflake(), channel, only_for=only_for, sent_at=self.clock())
        self.messages.append(self._fill(message, body, files))
        message.note_as_posted()
        message.silent = bool(body.get("flags", 0) & SILENT)
        return message

    def _open_direct(self, request, body, files):
        return {"id": str(body["recipient_id"]), "type": 1, "recipients": [_account(body["recipient_id"], "Someone")]}

    def _open_thread(self, request, body, files):
        self.require(body["type"] == 11 and len(body["name"]) <= 100, "a public thread with a name of 100 characters")
        self._admit(int(request.match_info["channel"]), CREATE_THREADS)
        self.threads.add(thread := next(self.ids))
        metadata = {"archived": False, "auto_archive_duration": 10080, "archive_timestamp": "2026-01-01T00:00:00+00:00"}
        place = {"id": str(thread), "parent_id": request.match_info["channel"], "guild_id": str(GUILD)}
        return body | place | {"owner_id": str(BOT), "message_count": 0, "member_count": 1, "thread_metadata": metadata}

    def _post(self, request, body, files):
        if self.faults:
            raise self.faults.pop(0)
        channel = int(request.match_info["channel"])
        needed = SEND_IN_THREADS if channel in self.threads else SEND_MESSAGES
        self._admit(channel, needed | ATTACH_FILES if files else needed)
        nonce = body["nonce"] if body.get("enforce_nonce") else object()
        self.require(len(str(body.get("nonce", ""))) <= 25, "a nonce of 25 characters")
        if nonce not in self._nonces:
            self._nonces[nonce] = self._create(channel, body, files)
        return self._wire(self._nonces[nonce])

    def _delete(self, request, body, files):
        self._admit(int(request.match_info["channel"]))
        if not (message := self.message(request.match_info["message"])):
            raise Refusal(404, "Unknown Message", code=10008)
        self.delete(message)

    async def _pin(self, request, body, files):
        """A pin leaves a notice in the channel, which is a message of the bot's own."""
        self._admit(int(request.match_info["channel"]), PIN_MESSAGES)
        if not (message := self.message(request.match_info["message"])):
            raise Refusal(404, "Unknown Message", code=10008)
        message.is_pinned = request.method == "PUT"
        if message.is_pinned:
            self.messages.append(notice := Message(self._snowflake(), message.channel, PIN_NOTICE))
            await self.dispatch("MESSAGE_CREATE", self._wire(notice) | {"type": 6, "guild_id": str(GUILD)})

    def _edit(self, request, body, files):
        self._admit(int(request.match_info["channel"]), ATTACH_FILES if files else 0)
        if self.is_archived:
            raise Refusal(400, "Thread is archived", code=50083)
        if not (message := self.message(request.match_info["message"])):
            raise Refusal(404, "Unknown Message", code=10008)
        message.edits += 1
        return self._wire(self._fill(message, body, files))

    def _callback(self, request, body, files):
        it, data = self._interactions[request.match_info["token"]], body.get("data") or {}
        self.require(it.response is None, "one response to an interaction")
        self.require(time.monotonic() - it.sent <= 3, "a response within 3 seconds")
        it.is_private = bool(data.get("flags", 0) & EPHEMERAL)
        match body["type"]:
            case 4:
                it.answer = self._create(it.channel, data, files, it.user if it.is_private else None)
            case 7:
                it.answer = self._fill(it.pressed, data, files)
            case 9:
                self.require(1 <= len(data["components"]) <= 5, "1 to 5 parts of a form")
                it.form = data
            case 8:
                self.require(len(data["choices"]) <= 25, "25 choices")
                self.require(
                    all(1 <= len(c[key]) <= 100 for c in data["choices"] for key in ("name", "value")), "a choice"
                )
                it.choices = [(choice["name"], choice["value"]) for choice in data["choices"]]
        it.response = body["type"]
        return {"interaction": {"id": request.match_info["id"], "type": 2}}

    def _follow_up(self, request, body, files):
        it = self._interactions[request.match_info["token"]]
        self.require(it.response is not None, "a response before a follow-up")
        replaces_thinking = it.response == 5 and it.answer is None
        is_private = it.is_private if replaces_thinking else body.get("flags", 0) & EPHEMERAL
        it.answer = self._create(it.channel, body, files, it.user if is_private else None)
        return self._wire(it.answer)

    def _edit_original(self, request, body, files):
        it = self._interactions[request.match_info["token"]]
        it.answer = self._fill(it.answer or it.pressed, body, files)
        return self._wire(it.answer)

    async def _file(self, request):
        return web.Response(body=self.uploads[request.match_info["name"]])

    async def _gateway(self, request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": 40000}})
        async for frame in socket:
            match json.loads(frame.data)["op"]:
                case 1:
                    await socket.send_json({"op": 11})
                case 2:
                    self._sockets.append(socket)
                    self._intents = json.loads(frame.data)["d"]["intents"]
                    self.shards.append(json.loads(frame.data)["d"].get("shard"))
                    ready = {"v": 10, "user": _account(BOT, "Power Grid"), "guilds": [], "session_id": "s"}
                    resume = {"resume_gateway_url": self.settings["DISCORD_GATEWAY_URL"]}
                    await self.dispatch(
                        "READY", ready | resume | {"application": {"id": str(BOT), "flags": 0}}, [socket]
                    )
                    self.logins += 1
        return socket

    async def dispatch(self, event, data, sockets=None):
        """To every process that is connected, as while a new one starts before the old one has stopped."""
        self._sequence += 1
        if event == "INTERACTION_CREATE" and data not in self.history[-20:]:
            self.history.append(data)
        for socket in sockets or [it for it in self._sockets if not it.closed]:
            with suppress(ConnectionError):
                await socket.send_json({"op": 0, "t": event, "s": self._sequence, "d": data})

    def _place(self, user, channel):
        """Where an interaction happens, and what its user and the bot may do there."""
        if channel < BOT:
            account = _account(user, self.name(user))
            private_chat = {"id": str(channel), "type": 1, "recipients": [account]}
            return {"channel": private_chat, "user": account, "app_permissions": str(ATTACH_FILES)}
        about = {"id": str(channel), "type": 0, "name": "games", "position": 0}
        if channel in self.threads:
            metadata = {
                "archived": False,
                "auto_archive_duration": 60,
                "archive_timestamp": "2026-01-01T00:00:00+00:00",
            }
            counts = {"owner_id": str(BOT), "message_count": 0, "member_count": 1, "thread_metadata": metadata}
            about |= counts | {"type": 11, "parent_id": str(CHANNEL)}
        locale = self.community_locale or "en-US"
        return {
            "guild_id": str(GUILD),
            "guild": {"id": str(GUILD), "locale": locale, "features": ["COMMUNITY"] if self.community_locale else []},
            "guild_locale": locale,
            "channel": about,
            "member": self._member(user) | {"permissions": "8" if user in self.admins else "0"},
            "app_permissions": str(self.permissions),
        }

    async def _interact(self, kind, user, data, channel, pressed=None, seconds_ago=0):
        identifier = self._snowflake(seconds_ago)
        it = self._interactions[f"t{identifier}"] = Interaction(user, channel, pressed)
        await self.dispatch(
            "INTERACTION_CREATE",
            {
                "id": str(identifier),
                "application_id": str(BOT),
                "type": kind,
                "token": f"t{identifier}",
                "version": 1,
                "locale": self.locale,
                "data": data,
                "channel_id": str(channel),
                **self._place(user, channel),
                "attachment_size_limit": 10 << 20,
                **({"message": self._wire(pressed)} if pressed else {}),
            },
        )
        return it

    async def write(self, user, text, channel=CHANNEL, reply_to=None, pings_the_bot=True):
        """An ordinary message. Without a privileged intent, a bot can read it only in private or if it is pinged."""
        is_private = channel < BOT
        if not self._intents & (DIRECT_MESSAGES if is_private else GUILD_MESSAGES):
            return
        is_pinged = bool(reply_to and pings_the_bot)
        wire = self._wire(Message(self._snowflake(), channel, markup=text if is_private or is_pinged else ""))
        wire |= {
            "author": _account(user, self.name(user)),
            "mentions": [_account(BOT, "Power Grid")] if is_pinged else [],
        }
        if not is_private:
            wire |= {"guild_id": str(GUILD), "member": self._member(user)}
        if reply_to:
            reference = {"message_id": str(reply_to.id), "channel_id": str(channel)}
            wire |= {"type": 19, "message_reference": reference, "referenced_message": self._wire(reply_to)}
        await self.dispatch("MESSAGE_CREATE", wire)

    async def reply(self, user, message, typed):
        await self.write(user, typed, message.channel, message)

    def _invocation(self, typed, **extra):
        name, _, text = typed.removeprefix("/").partition(" ")
        [command] = [it for it in self.commands if it["name"] == name]
        options = [{"name": command["options"][0]["name"], "type": 3, "value": text, **extra}] if text or extra else []
        return {"id": command["id"], "name": name, "type": 1, "options": options}

    async def send(self, user, typed, channel=CHANNEL, file=None, seconds_ago=0):
        data = self._invocation(typed)
        if file:
            self.uploads["1"], url = file, f"{self.url}/files/1"
            data["options"].append({"name": "file", "type": 11, "value": "1"})
            data["resolved"] = {
                "attachments": {"1": {"id": "1", "filename": "a", "size": len(file), "url": url, "proxy_url": url}}
            }
        return await self._interact(2, user, data, channel, seconds_ago=seconds_ago)

    async def push_press(self, user, message, payload):
        """An option of a menu is chosen by its payload, as a button is pressed."""
        data = {"custom_id": payload, "component_type": 2}
        for menu in message.menus.values():
            if payload in [option["value"] for option in menu["options"]]:
                data = {"custom_id": menu["custom_id"], "component_type": 3, "values": [payload]}
        return await self._interact(3, user, data, message.channel, message)

    async def choose(self, user, message, title, starts):
        """Tick the options of a menu whose labels start like this, and no others."""
        menu = message.menus[title]
        values = [it["value"] for it in menu["options"] if it["label"].startswith(tuple(starts))]
        assert len(values) == len(starts) <= menu["max_values"]
        data = {"custom_id": menu["custom_id"], "component_type": 3, "values": values}
        it = await self._interact(3, user, data, message.channel, message)
        return await until(lambda: it.answer, "a response to a choice")

    async def fill_in(self, user, message, payload, typed, option=None):
        """Press a button that opens a form, and submit that with this text and the option that starts like this."""
        opened = await self.push_press(user, message, payload)
        form = await until(lambda: opened.form, "a form")
        text, menu = (it["component"] for it in form["components"])
        [chosen] = [it for it in menu["options"] if (it["label"].startswith(option) if option else it["default"])]
        answers = [
            {"type": 4, "custom_id": text["custom_id"], "value": typed},
            {"type": 3, "custom_id": menu["custom_id"], "values": [chosen["value"]]},
        ]
        data = {"custom_id": form["custom_id"], "components": [{"type": 18, "component": it} for it in answers]}
        it = await self._interact(5, user, data, message.channel, message)
        return await until(lambda: it.answer, "a response to a form")

    async def ask(self, user, typed, channel=CHANNEL, file=None):
        """Send a command, and wait for its reply."""
        it = await self.send(user, typed, channel, file)
        return await until(lambda: it.answer, f"a reply to {typed}")

    async def complete(self, user, typed):
        it = await self._interact(4, user, self._invocation(typed, focused=True), CHANNEL)
        await until(lambda: it.response, "a completion")
        return it.choices

    async def press(self, user, message, payload):
        """Returns the message that the presser then looks at."""
        it = await self.push_press(user, message, payload)
        await until(lambda: it.answer or it.response == 6, "a response to a press")
        return it.answer or Message(0, message.channel)
