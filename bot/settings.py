"""The operator's settings, from the environment and `.env`."""

import os
import re
from collections.abc import Iterator
from difflib import get_close_matches
from io import StringIO
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar
from urllib.parse import parse_qs, unquote, urlsplit

from dotenv.parser import parse_stream
from pydantic import AfterValidator, BeforeValidator, Field, SecretStr, ValidationError, ValidationInfo, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from bot.errors import SetupError
from engine.text_files import decode

ENV_FILE = Path(".env")


def _url(*schemes: str) -> AfterValidator:
    def check(url: str) -> str:
        try:
            parts = urlsplit(url)
            is_whole = parts.scheme == "unix" or (parts.hostname and parts.port != 0)
        except ValueError:
            raise ValueError("has a host or port that cannot be read") from None
        if parts.scheme not in schemes or not is_whole:
            raise ValueError(f"must be an address that starts with {' or '.join(f'{it}://' for it in schemes)}")
        return url.rstrip("/")

    return AfterValidator(check)


def _at_home(path: Path) -> Path:
    try:
        return path.expanduser()
    except RuntimeError:
        raise ValueError("starts with the home of an unknown user") from None


def _refuse_quotes(token: str | None) -> None:
    if token and token.strip().startswith(('"', "'")):
        raise ValueError("has quotes around it, which docker's --env-file passes on. Remove them")


class LocalSettings(BaseSettings):
    """The settings that the terminal game reads, kept apart so that no other setting can stop it."""

    model_config = SettingsConfigDict(extra="ignore", env_ignore_empty=True, str_strip_whitespace=True)

    data_dir: Annotated[Path, AfterValidator(_at_home)] = Path("data")


class StoreSettings(LocalSettings):
    redis_self_signed: bool | None = None
    """A setting of its own, since a host's add-on may own REDIS_URL and overwrite any change to it."""
    redis_url: Annotated[str, _url("redis", "rediss", "unix")] | None = None

    @field_validator("redis_url")
    @classmethod
    def _accept_self_signed(cls, url: str | None, earlier: ValidationInfo) -> str | None:
        if not (url and earlier.data.get("redis_self_signed") and url.startswith("rediss:")):
            return url
        parts = urlsplit(url)
        options = filter(None, [parts.query, "ssl_cert_reqs=none", "ssl_check_hostname=false"])
        return parts._replace(query="&".join(options)).geturl()

    @property
    def store_name(self) -> str:
        if self.redis_url:
            return "The Redis at REDIS_URL"
        return f"The SQLite file in DATA_DIR ({self.data_dir.resolve()})"

    @property
    def store_place(self) -> str:
        """Where the store is, for the middle of a sentence."""
        return "the Redis at REDIS_URL" if self.redis_url else str(self.data_dir.resolve())


class Settings(StoreSettings):
    discord_token: SecretStr | None = None
    telegram_token: SecretStr | None = None
    discord_api_url: Annotated[str, _url("http", "https")] | None = None
    discord_gateway_url: Annotated[str, _url("ws", "wss")] | None = None
    telegram_api_url: Annotated[str, _url("http", "https")] | None = None
    discord_shard: str | None = None
    open_tables: bool = True
    log_format: Annotated[Literal["text", "json"], BeforeValidator(str.lower)] = "text"
    health_port: Annotated[int, Field(ge=1, le=65535)] | None = None
    health_host: str = "127.0.0.1"
    public_url: Annotated[str, _url("http", "https")] | None = None

    @field_validator("public_url")
    @classmethod
    def _check_public_url(cls, url: str | None) -> str | None:
        if url and re.search(r"[?#@\s]", url):
            raise ValueError("must be a plain address, without spaces, a password, ? or #")
        return url

    @field_validator("discord_shard")
    @classmethod
    def _check_shard(cls, shard: str | None) -> str | None:
        found = re.fullmatch(r"(\d{1,5}) ?/ ?(\d{1,5})", shard or "0/1")
        if not found or int(found[1]) >= int(found[2]):
            raise ValueError("should be this process's shard, counted from 0, and their number: 0/4")
        return shard

    @property
    def shard(self) -> tuple[int, int] | None:
        number, _, count = (self.discord_shard or "").partition("/")
        return (int(number), int(count)) if count else None

    @field_validator("discord_token", mode="before")
    @classmethod
    def _check_discord_token(cls, token: Any) -> Any:
        _refuse_quotes(token)
        if token and not re.fullmatch(r"[!-~]+", token := token.strip().removeprefix("Bot ")):
            raise ValueError("has a space or a foreign character in it. Copy it again from the Developer Portal")
        return token or None

    @field_validator("telegram_token", mode="before")
    @classmethod
    def _check_telegram_token(cls, token: Any) -> Any:
        _refuse_quotes(token)
        if token and not re.fullmatch(r"\d+:[\w-]+", token := token.strip(), re.ASCII):
            raise ValueError("should look like 123456:ABC-def. Copy it again from @BotFather")
        return token or None

    def secrets(self) -> list[str]:
        tokens = [token.get_secret_value() for token in (self.discord_token, self.telegram_token) if token]
        urls = (self.redis_url, self.discord_api_url, self.discord_gateway_url, self.telegram_api_url)
        passwords = [password for url in urls if url and (password := urlsplit(url).password)]
        return [*tokens, *passwords, *map(unquote, passwords)]


class PortSettings(LocalSettings):
    """Where the board page listens. They are read only if there is a page, since other programs set PORT too."""

    port: Annotated[int, Field(ge=1, le=65535)] = 8080
    page_host: str | None = None


S = TypeVar("S", bound=LocalSettings)


def load(kind: type[S]) -> S:
    """The settings of this kind. The environment wins over the file, even with an empty value."""
    in_environment = {name.lower() for name in os.environ}
    from_file = {name: value for name, value in _read_env_file(ENV_FILE).items() if name not in in_environment}
    try:
        return kind(**{name: value for name, value in from_file.items() if name in kind.model_fields})
    except ValidationError as error:
        fault = error.errors()[0]  # its text, never its input, which may be a secret
        raise SetupError(
            f"{str(fault['loc'][0]).upper()} {fault['msg'].removeprefix('Value error, ').removeprefix('Input ')}."
        ) from None


def setting_warnings(settings: Settings) -> Iterator[str]:
    """What is accepted in the settings, but is probably not what was meant. No value is quoted."""
    known = [*Settings.model_fields, *PortSettings.model_fields]
    for name in _read_env_file(ENV_FILE):
        is_plain_name = re.fullmatch(r"[a-z_-]+", name)  # in a line that lacks its first =, the value joins the name
        if is_plain_name and name not in known and (meant := get_close_matches(name, known, n=1, cutoff=0.8)):
            yield f"{name.upper()} in {ENV_FILE} is no setting, and is ignored. Did you mean {meant[0].upper()}?"
    if "$" in str(settings.data_dir):
        yield (
            "DATA_DIR has a $, which is not expanded, so it is part of the folder's name. "
            "Use ~ or a full path, and move any games there with the bot stopped."
        )
    if settings.redis_url and _has_unreadable_database(settings.redis_url):
        yield "REDIS_URL does not end in a database's number, so database 0 is used. End it in /0 to keep that one."


def _has_unreadable_database(redis_url: str) -> bool:
    parts = urlsplit(redis_url)
    if parts.scheme == "unix" or "db" in parse_qs(parts.query):
        return False
    return not re.fullmatch(r"[/\d]*", parts.path)


def _read_env_file(path: Path) -> dict[str, Any]:
    """The values in a `.env`, however an editor saved it: with a byte order mark, as UTF-16, or with curly quotes."""
    try:
        data = path.read_bytes() if path.is_file() else b""
    except OSError as error:
        raise SetupError(f"Cannot read {path}: {error.strerror}.") from None
    text = decode(data).translate(str.maketrans("“”‘’\u00a0", "\"\"'' ", "\ufeff\u200b\x1a"))
    values = {}
    for binding in parse_stream(StringIO(text, newline=None)):
        if binding.error or (binding.key and binding.value is None):
            source = binding.original.string
            number = binding.original.line + source[: len(source) - len(source.lstrip())].count("\n")
            raise SetupError(f"{path}, line {number}: expected NAME=value, with any quotes closed.")
        if binding.key and binding.value and binding.value.strip():
            values[binding.key.lower()] = binding.value.strip()
    return values
