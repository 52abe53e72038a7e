"""The parts of Telegram's updates that the bot reads."""

from datetime import datetime
from typing import Any

from pydantic import BaseModel, Field

from bot.adapters.telegram.format import Address


class Account(BaseModel):
    id: int
    first_name: str = ""
    last_name: str = ""
    language_code: str | None = None

    @property
    def name(self) -> str:
        return f"{self.first_name} {self.last_name}".strip()


class Chat(BaseModel):
    id: int
    type: str
    title: str = ""
    is_forum: bool = False

    @property
    def is_private(self) -> bool:
        return self.type == "private"


class Document(BaseModel):
    file_id: str
    file_size: int = 0


class Message(BaseModel):
    message_id: int
    date: datetime
    chat: Chat
    author: Account | None = Field(None, alias="from")
    sender_chat: Chat | None = None
    """Set where someone writes anonymously, in a chat's name."""
    message_thread_id: int | None = None
    is_topic_message: bool = False
    text: str | None = None
    caption: str | None = None
    document: Document | None = None
    photo: Any = None
    pinned_message: Any = None
    forward_origin: Any = None
    reply_to_message: "Message | None" = None
    reply_markup: Any = None
    left_chat_member: Account | None = None
    migrate_to_chat_id: int | None = None
    migrate_from_chat_id: int | None = None

    @property
    def address(self) -> Address:
        return Address(self.chat.id, self.message_thread_id if self.is_topic_message else None)

    @property
    def payloads(self) -> list[str]:
        rows = self.reply_markup["inline_keyboard"] if self.reply_markup else []
        return [button["callback_data"] for row in rows for button in row if "callback_data" in button]


class Press(BaseModel):
    id: str
    author: Account = Field(alias="from")
    message: Message | None = None
    data: str = ""


class Membership(BaseModel):
    status: str

    @property
    def is_out(self) -> bool:
        return self.status in ("left", "kicked")


class MembershipChange(BaseModel):
    chat: Chat
    author: Account = Field(alias="from")
    old_chat_member: Membership
    new_chat_member: Membership


class Update(BaseModel):
    update_id: int
    message: Message | None = None
    callback_query: Press | None = None
    my_chat_member: MembershipChange | None = None

    @property
    def address(self) -> Address | None:
        """Where it happened."""
        if self.my_chat_member:
            return Address(self.my_chat_member.chat.id)
        message = self.callback_query.message if self.callback_query else self.message
        return message.address if message else None


KINDS = ("message", "callback_query", "my_chat_member")
