"""A stand-in for Telegram's Bot API, with its documented limits."""

import asyncio
import json
import math
import re
from collections import Counter, defaultdict, deque
from html.parser import HTMLParser

from aiohttp import web

from tests.support.servers import PIN_NOTICE, Message, Refusal, StandIn, units, until

TOKEN = "42:telegram-secret"
USERNAME = "GridBot"
GROUP = -500
BOT = {"id": 42, "is_bot": True, "first_name": "Power Grid", "username": USERNAME}
UPDATES_AT_ONCE = 100
PHOTO = {"file_id": "p", "file_unique_id": "u", "width": 1280, "height": 1280}


class _Html(HTMLParser):
    def __init__(self, markup):
        super().__init__()
        self.text, self.pings, self.open, self.entities, self.is_valid = "", [], [], 0, True
        self.feed(markup)
        self.close()
        self.is_valid &= not self.open and not re.search(r"<(?!/?(a|b|code|blockquote|tg-time)\b)", markup)

    def handle_starttag(self, tag, attributes):
        self.is_valid &= not (tag == "blockquote" and self.open)
        self.open.append(tag)
        self.entities += 1
        self.pings += [int(user) for user in re.findall(r"tg://user\?id=(\d+)", dict(attributes).get("href", ""))]

    def handle_endtag(self, tag):
        self.is_valid &= bool(self.open) and self.open.pop() == tag

    def handle_data(self, data):
        self.text += data
        if not set(self.open) - {"blockquote"}:
            self.pings += re.findall(r"(?<!\w)@\w+", data)


class TelegramServer(StandIn):
    platform = "telegram"
    channel = GROUP

    def __init__(self):
        super().__init__()
        self.updates, self.commands, self.admins, self.upgraded, self.logins = [], {}, set(), {}, 0
        self.language = "en"
        self.history, self.repeats = [], []
        self.pop_ups, self.throttled, self.started = {}, 0, set()
        self.budget = 20
        """The sends and edits that a group takes in a minute. A bot that cannot share the clock needs `math.inf`."""
        self.may_send_photos = True
        self.has_main_app = False
        self.rights = set()
        """The bot's rights as an admin of the groups, such as `can_pin_messages`."""
        self.spent = Counter()
        """The sends and edits in each group so far."""
        self.deleted_topics = set()
        self.is_forum = False
        self.topics = {}
        """The name of each topic that the bot has opened."""
        self._arrived, self._spent = asyncio.Event(), defaultdict(deque)

    @property
    def settings(self):
        return {"TELEGRAM_TOKEN": TOKEN, "TELEGRAM_API_URL": self.url}

    def routes(self):
        return [web.post("/bot{token}/{method}", self._call), web.get("/file/bot{token}/{name}", self._file)]

    async def _file(self, request):
        return web.Response(body=self.uploads[request.match_info["name"]])

    async def _getFile(self, form):
        return {"file_id": form["file_id"], "file_unique_id": "u", "file_path": form["file_id"]}

    async def _sendDocument(self, form):
        self.check_picture(form["document"])
        return self._kept(self._new(form))

    async def _call(self, request):
        fields = await request.post()
        form = {key: it.file.read() if isinstance(it, web.FileField) else it for key, it in fields.items()}
        self.note_request(
            request.match_info["method"], {key: it for key, it in form.items() if isinstance(it, str)}, fields
        )
        try:
            if request.match_info["token"] != TOKEN:
                raise Refusal(401, "Unauthorized")
            self.require_up()
            result = await getattr(self, f"_{request.match_info['method']}")(form)
        except Refusal as refusal:
            body = {"ok": False, "error_code": refusal.status, "description": refusal.description}
            return web.json_response(
                body | ({"parameters": refusal.details} if refusal.details else {}), status=refusal.status
            )
        if request.match_info["method"].startswith("send"):
            await self.misbehave(request)
        await asyncio.sleep(self.latency)
        return web.json_response({"ok": True, "result": result})

    async def _getMe(self, form):
        return BOT | {"has_main_web_app": self.has_main_app}

    async def _deleteWebhook(self, form):
        self.require(form.get("drop_pending_updates", "false").lower() == "false", "pending updates are kept")
        self.logins += 1
        return True

    async def _setMyCommands(self, form):
        self.commands[form.get("language_code")] = menu = json.loads(form["commands"])
        for it in menu:
            self.require(
                re.fullmatch(r"[a-z0-9_]{1,32}", it["command"]) and 1 <= len(it["description"]) <= 256, "a command"
            )
        return True

    async def _getUpdates(self, form):
        self.require(set(json.loads(form["allowed_updates"])) >= {"message", "callback_query"}, "allowed updates")
        self.updates = [it for it in self.updates if it["update_id"] >= int(form.get("offset", 0))]
        if not self.updates and int(form.get("timeout", 0)):
            self._arrived.clear()
            await self._arrived.wait()
            self.require_up()
        repeats, self.repeats = self.repeats, []
        return repeats + self.updates[:UPDATES_AT_ONCE]

    async def _createForumTopic(self, form):
        self.require(
            self.is_forum and 1 <= len(form["name"]) <= 128, "a topic in a forum, with a name of 128 characters"
        )
        if "can_manage_topics" not in self.rights:
            raise Refusal(400, "Bad Request: not enough rights to create a topic")
        self._admit(form)
        self.topics[topic := next(self.ids)] = form["name"]
        return {"message_thread_id": topic, "name": form["name"], "icon_color": 0}

    async def _getChatMember(self, form):
        user = self._account(int(form["user_id"]))
        if user["id"] == BOT["id"] and self.rights:
            return {"status": "administrator", "user": BOT} | dict.fromkeys(self.rights, True)
        if user["id"] in self.admins:
            return {"status": "creator", "is_anonymous": False, "user": user}
        return {"status": "left" if user["id"] in self.absent else "member", "user": user}

    def _admit(self, form, cost=1):
        chat = int(form["chat_id"])
        if chat > 0 and chat not in self.started:
            raise Refusal(403, "Forbidden: bot can't initiate conversation with a user")
        if chat in self.upgraded:
            raise Refusal(400, "Bad Request: group chat was upgraded", migrate_to_chat_id=self.upgraded[chat])
        if chat < 0:
            self._spend(self._spent[chat], cost)
            self.spent[chat] += cost
        return chat

    def _spend(self, spent, cost):
        """Sends and edits share a group's budget, and an album counts once for each picture."""
        now = self.clock()
        while spent and spent[0] <= now - 60:
            spent.popleft()
        if (excess := len(spent) + cost - self.budget) > 0:
            self.throttled += 1
            wait = math.ceil(spent[excess - 1] + 60 - now)
            raise Refusal(429, f"Too Many Requests: retry after {wait}", retry_after=wait)
        spent.extend([now] * cost)

    def _new(self, form, pictures=0):
        if self.faults and (fault := self.faults.pop(0)):
            raise fault
        topic = int(form["message_thread_id"]) if "message_thread_id" in form else None
        if topic in self.deleted_topics:
            raise Refusal(400, "Bad Request: message thread not found")
        if pictures:
            self._admit_photo()
        chat, is_silent = self._admit(form, max(1, pictures)), form.get("disable_notification") == "true"
        quoted = json.loads(form.get("reply_parameters", "{}")).get("message_id")
        return Message(next(self.ids), chat, topic=topic, silent=is_silent, sent_at=self.clock(), leads_to=quoted)

    def _admit_photo(self):
        if not self.may_send_photos:
            raise Refusal(400, "Bad Request: not enough rights to send photos to the chat")

    def _styles(self, form):
        rows = json.loads(form["reply_markup"])["inline_keyboard"] if "reply_markup" in form else []
        return {button["text"]: button["style"] for row in rows for button in row if "style" in button}

    def _caption(self, message, form):
        """Set a picture's caption, where that is HTML."""
        html = _Html(form["caption"])
        self.require(html.is_valid and units(html.text) <= 1024, "a well-formed caption of 1024 characters")
        message.text, message.markup, message.pings = html.text, form["caption"], html.pings

    def _to_edit(self, form):
        chat, message = self._admit(form), self.message(form["message_id"])
        if message is None or message.channel != chat:
            raise Refusal(400, "Bad Request: message to edit not found")
        message.edits += 1
        return message

    def _keyboard(self, form):
        rows = json.loads(form["reply_markup"])["inline_keyboard"] if "reply_markup" in form else []
        buttons = [button for row in rows for button in row]
        self.require(all(1 <= len(row) <= 8 for row in rows) and len(buttons) <= 100, "8 buttons a row, 100 in all")
        presses = [it["callback_data"] for it in buttons if "callback_data" in it]
        self.require(all(1 <= len(data.encode()) <= 64 for data in presses), "64 bytes of data")
        apps = [it["web_app"]["url"] for it in buttons if "web_app" in it]
        self.require(not apps or int(form["chat_id"]) > 0, "a Mini App's button only in a private chat")
        self.require(all(url.startswith("https://") for url in apps), "a Mini App over HTTPS")
        return {it["text"]: it.get("callback_data") or it.get("url") or it["web_app"]["url"] for it in buttons}

    def _kept(self, message):
        message.note_as_posted()
        self.messages.append(message)
        return self._own(message)

    async def _sendMessage(self, form):
        html = _Html(form["text"])
        self.require(form["parse_mode"] == "HTML" and html.is_valid, "well-formed HTML")
        self.require(1 <= units(html.text.strip()) <= 4096 and html.entities <= 100, "4096 characters, 100 entities")
        buttons, message = self._keyboard(form), self._new(form)
        message.text, message.markup, message.pings, message.buttons = html.text, form["text"], html.pings, buttons
        message.styles = self._styles(form)
        return self._kept(message)

    def _attach(self, message, data, caption):
        self.check_picture(data)
        self.require(units(caption) <= 1024, "a caption of 1024 characters")
        kind = "replay.gif" if data.startswith(b"GIF") else f"{caption.split()[0].strip('.').lower()}.png"
        message.files[kind] = caption
        message.picture = data
        return message

    async def _sendPhoto(self, form):
        message = self._new(form, 1)
        if "parse_mode" not in form:
            return self._kept(self._attach(message, form["photo"], form["caption"]))
        self._caption(message, form)
        message.buttons = self._keyboard(form)
        return self._kept(self._attach(message, form["photo"], "Board"))

    async def _sendAnimation(self, form):
        return self._kept(self._attach(self._new(form, 1), form["animation"], form["caption"]))

    async def _sendMediaGroup(self, form):
        media = json.loads(form["media"])
        message = self._new(form, len(media))
        self.require(2 <= len(media) <= 10 and "reply_markup" not in form, "an album of 2 to 10, without a keyboard")
        for item in media:
            self._attach(message, form[item["media"].removeprefix("attach://")], item["caption"])
        return [self._kept(message)]

    async def _editMessageReplyMarkup(self, form):
        message, buttons = self._to_edit(form), self._keyboard(form)
        if buttons == message.buttons:
            raise Refusal(400, "Bad Request: message is not modified")
        message.buttons = buttons
        return self._own(message)

    async def _editMessageText(self, form):
        html, message, buttons = _Html(form["text"]), self._to_edit(form), self._keyboard(form)
        self.require(html.is_valid and units(html.text) <= 4096, "well-formed HTML of 4096 characters")
        if message.files:
            raise Refusal(400, "Bad Request: there is no text in the message to edit")
        if (form["text"], buttons) == (message.markup, message.buttons):
            raise Refusal(400, "Bad Request: message is not modified")
        message.text, message.markup, message.buttons = html.text, form["text"], buttons
        return self._own(message)

    async def _editMessageCaption(self, form):
        message = self._to_edit(form)
        if not message.files:
            raise Refusal(400, "Bad Request: there is no caption in the message to edit")
        self._caption(message, form)
        message.buttons = self._keyboard(form)
        return self._own(message)

    async def _editMessageMedia(self, form):
        self._admit_photo()
        await self.take_upload()
        message, media = self._to_edit(form), json.loads(form["media"])
        self._caption(message, media)
        message.buttons = self._keyboard(form)
        return self._own(self._attach(message, form[media["media"].removeprefix("attach://")], "Board"))

    def _may_delete(self, message):
        return self.clock() - message.sent_at < 48 * 3600

    async def _deleteMessage(self, form):
        if (message := self.message(form["message_id"])) is None:
            raise Refusal(400, "Bad Request: message to delete not found")
        if not self._may_delete(message):
            raise Refusal(400, "Bad Request: message can't be deleted for everyone")
        self.delete(message)
        return True

    async def _deleteMessages(self, form):
        identifiers = json.loads(form["message_ids"])
        self.require(1 <= len(identifiers) <= 100, "1 to 100 messages to delete")
        for message in filter(None, map(self.message, identifiers)):
            if self._may_delete(message) and (message.text != PIN_NOTICE or "can_delete_messages" in self.rights):
                self.delete(message)
        return True

    async def _pinChatMessage(self, form):
        """A pin leaves a notice in the chat, which reaches the bot as an update."""
        if "can_pin_messages" not in self.rights:
            raise Refusal(400, "Bad Request: not enough rights to manage pinned messages in the chat")
        self.require(form.get("disable_notification") == "true", "a silent pin")
        if (message := self.message(form["message_id"])) is None:
            raise Refusal(400, "Bad Request: message to pin not found")
        message.is_pinned = True
        notice = Message(next(self.ids), message.channel, PIN_NOTICE, topic=message.topic, sent_at=self.clock())
        self.messages.append(notice)
        self.push(message=self._wire(notice.id, notice.channel) | {"from": BOT, "pinned_message": self._own(message)})
        return True

    async def _unpinChatMessage(self, form):
        self.require("message_id" in form, "the message to unpin, or another's pin would go")
        if message := self.message(form["message_id"]):
            message.is_pinned = False
        return True

    async def _answerCallbackQuery(self, form):
        self.require(units(form.get("text", "")) <= 200, "a pop-up of 200 characters")
        self.require(form["callback_query_id"] not in self.pop_ups, "one answer to a press")
        self.require(
            form.get("url", "").startswith(f"https://t.me/{USERNAME}?start=") or "url" not in form, "a link to the bot"
        )
        self.pop_ups[form["callback_query_id"]] = form.get("text") or form.get("url", "")
        return True

    def _account(self, user):
        return {"id": user, "is_bot": False, "first_name": self.name(user), "language_code": self.language}

    def _wire(self, identifier, chat, topic=None):
        wire = {
            "message_id": identifier,
            "date": int(self.clock()),
            "chat": {
                "id": chat,
                "type": "supergroup" if chat < 0 else "private",
                "is_forum": self.is_forum and chat < 0,
            },
        }
        return wire | ({"message_thread_id": topic, "is_topic_message": True} if topic else {})

    def _own(self, message):
        """One of the bot's messages, whole, as answers, presses and replies quote it."""
        wire = self._wire(message.id, message.channel, message.topic) | {"from": BOT, "text": message.text}
        rows = [
            [{"text": label, "url" if data.startswith("https:") else "callback_data": data}]
            for label, data in message.buttons.items()
        ]
        if message.files:
            wire |= {"text": None, "caption": message.text, "photo": [PHOTO]}
        if message.sent_at:
            wire["date"] = int(message.sent_at)
        return wire | ({"reply_markup": {"inline_keyboard": rows}} if rows else {})

    def push(self, **update):
        self.updates.append({"update_id": next(self.ids), **update})
        self.history.append(self.updates[-1])
        self._arrived.set()
        return self.updates[-1]

    async def send(self, user, typed, channel=GROUP, topic=None, kind="message", file=None, **extra):
        if file:
            self.uploads["f"] = file
            extra |= {
                "text": None,
                "caption": typed,
                "document": {"file_id": "f", "file_unique_id": "u", "file_size": len(file)},
            }
        self.started.add(channel)
        return self.push(
            **{kind: self._wire(next(self.ids), channel, topic) | {"from": self._account(user), "text": typed, **extra}}
        )

    async def reply(self, user, message, typed):
        return await self.send(user, typed, message.channel, message.topic, reply_to_message=self._own(message))

    async def leave(self, user, channel=GROUP):
        self.absent.add(user)
        return await self.send(user, None, channel, left_chat_member=self._account(user))

    async def settled(self):
        """Until the bot has confirmed every update."""
        await until(lambda: not self.updates, "a poll that confirms")

    async def ask(self, user, typed, channel=GROUP, **extra):
        """Send a command, and wait for the next message."""
        before = len(self.messages)
        await self.send(user, typed, channel, **extra)
        return await self.next_message(before)

    async def push_press(self, user, message, payload):
        query = {"id": str(next(self.ids)), "from": self._account(user), "chat_instance": "1", "data": payload}
        self.push(callback_query=query | {"message": self._own(message)})
        return query["id"]

    async def tap(self, user, message, payload):
        """Returns the pop-up's text."""
        query = await self.push_press(user, message, payload)
        await until(lambda: query in self.pop_ups, "an answer to a press")
        return self.pop_ups[query]

    async def press(self, user, message, payload):
        """Returns the message that the presser then looks at: the same one, or a new one with a panel."""
        before, count = dict(message.buttons), len(self.messages)

        def new_panel():
            return next((it for it in self.messages[count:] if it.buttons and not it.pings), None)

        if await self.tap(user, message, payload) == "":
            return await until(lambda: new_panel() or (message.buttons != before and message), "a panel")
        if ":?" in payload or message.channel > 0:
            await until(lambda: message.buttons != before, "a change of buttons")
        return message
