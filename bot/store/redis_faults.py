"""Why Redis cannot be used, and what the operator can do about it."""

import asyncio
import socket
import ssl
from urllib.parse import urlsplit

from redis import exceptions as redis

from bot.store import StoreError
from bot.text import shorten

CLUSTERED = "it runs in cluster mode, which is not supported. Use a single Redis server, with or without replicas."
DEFAULT_PORT = 6379
CONNECT_WITHIN = 2
"""The seconds to wait for a bare connection, which tells a silent server from one that is out of reach."""

_NOT_TLS = "it does not speak TLS on this port. Start the address with redis://, or use the server's TLS port."
_NO_SCRIPTS = "it forbids Lua scripts, which make every move atomic. Allow EVAL (+@scripting), or use another Redis."
_NOT_ALLOWED = "this user may not use a command or key that the bot needs. Allow it +@all on ~powergrid:*."
_BY_WORDS = {
    "'eval'": _NO_SCRIPTS,
    "`eval`": _NO_SCRIPTS,
    "user executing the script": _NOT_ALLOWED,
    "acl failure": _NOT_ALLOWED,
    "cluster mode": CLUSTERED,
    "cluster node": CLUSTERED,
    "protected mode": "it is in protected mode, and takes no outside connection. Give it a password.",
    "max number of clients": "it has all the connections that it allows. Close others, or raise maxclients.",
    "db index": "it has no database of this number. End the address with /0.",
    "misconf": "it cannot write to its disk, and so takes no moves. Make room on that disk, or mend it.",
    "without any password": "it has no password. Take the password out of the address.",
    "no password is set": "it has no password. Take the password out of the address.",
    "certificate required": "it wants a client certificate. Add ?ssl_certfile=FILE&ssl_keyfile=FILE to the address.",
    "wrong version number": _NOT_TLS,
    "record layer failure": _NOT_TLS,
}
_BY_TYPE: dict[type[BaseException], str] = {
    socket.gaierror: "its host name is not known to DNS. Check the spelling; a private name works only on its host.",
    ConnectionRefusedError: "the connection was refused. Start Redis, or correct the host and port.",
    FileNotFoundError: "a socket or file that the address names does not exist. Start Redis, or correct the path.",
    redis.AuthenticationError: "its password is missing or wrong. The address is redis://USER:PASSWORD@HOST:PORT.",
    redis.NoPermissionError: _NOT_ALLOWED,
    redis.ReadOnlyError: "it is a read-only replica. Set REDIS_URL to the primary.",
    redis.OutOfMemoryError: "it has reached its memory limit. Raise maxmemory, or choose a larger plan.",
    redis.BusyLoadingError: "it is still loading its data. Try again in a moment.",
    redis.AskError: CLUSTERED,
    redis.ClusterError: CLUSTERED,
    redis.InvalidResponse: "what answers there is not Redis. Correct the host and port.",
}


async def explain(error: StoreError, url: str) -> str:
    """The cause of a failure with its remedy, or else the server's own words."""
    causes = _causes(error)
    said = " ".join(str(error).partition(", with args")[0].split())  # the arguments may hold a password
    for cause in causes:
        if isinstance(cause, ssl.SSLCertVerificationError):
            return (
                f"its TLS certificate is not trusted ({cause.verify_message}). If it is self-signed, as Heroku's is, "
                "set REDIS_SELF_SIGNED=true, which turns the check off."
            )
    for words, explanation in _BY_WORDS.items():
        if words in said.lower():
            return explanation
    for kind, explanation in _BY_TYPE.items():
        if any(isinstance(cause, kind) for cause in causes):
            return explanation
    if any(isinstance(cause, TimeoutError) for cause in causes):
        return await _explain_silence(url)
    if "closed by server" in said or any(isinstance(cause, ConnectionError) for cause in causes):
        return _explain_hanging_up(url)
    return shorten(said, 200)


def _causes(error: BaseException | None) -> list[BaseException]:
    causes = []
    while error:
        causes.append(error)
        error = error.__cause__ or error.__context__
    return causes


async def _explain_silence(url: str) -> str:
    address = urlsplit(url)
    if address.hostname:
        try:
            async with asyncio.timeout(CONNECT_WITHIN):
                _, connection = await asyncio.open_connection(address.hostname, address.port or DEFAULT_PORT)
        except OSError:
            return "it cannot be reached. Check the host and port, and any firewall or list of allowed addresses."
        connection.close()
    if address.scheme == "rediss":
        return "it takes the connection, but does not answer in TLS. If it has no TLS, start the address with redis://."
    return "it takes the connection, but does not answer. Check that this port is Redis's, and that Redis is not stuck."


def _explain_hanging_up(url: str) -> str:
    if urlsplit(url).scheme == "redis":
        return "it hung up without an answer. If it expects TLS, start the address with rediss://. If not, see its log."
    return "it hung up without an answer. See its log: it may want a client certificate, or have stopped."
