"""Who has opened the page within Telegram, by the `initData` that Telegram signs."""

import hmac
from typing import NamedTuple
from urllib.parse import parse_qsl

from pydantic import BaseModel, Json, ValidationError

from bot.durations import HOUR, MINUTE
from bot.visitors import NoEntry

INIT_DATA_LIFETIME = HOUR
CLOCKS_MAY_DIFFER = 5 * MINUTE


class _Account(BaseModel):
    id: int


class _InitData(BaseModel):
    user: Json[_Account]
    auth_date: int
    start_param: str | None = None


class Launch(NamedTuple):
    user: str
    table: str | None
    """The table that a link from a group has named. Anyone can edit that, so it proves nothing."""


def checked_launch(init_data: str, bot_token: str, now: float) -> Launch:
    """The user and the table. Raises `NoEntry` unless Telegram has signed this for our bot, and lately."""
    fields = dict(parse_qsl(init_data, keep_blank_values=True))
    claimed = fields.pop("hash", "")
    signed_text = "\n".join(f"{name}={value}" for name, value in sorted(fields.items()))
    key = hmac.digest(b"WebAppData", bot_token.encode(), "sha256")
    if not hmac.compare_digest(hmac.digest(key, signed_text.encode(), "sha256").hex().encode(), claimed.encode()):
        raise NoEntry("unknown")
    try:
        data = _InitData.model_validate(fields)
    except ValidationError:
        raise NoEntry("unknown") from None
    if not -CLOCKS_MAY_DIFFER <= now - data.auth_date <= INIT_DATA_LIFETIME:
        raise NoEntry("expired")
    return Launch(f"telegram:{data.user.id}", data.start_param)
