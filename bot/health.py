"""The optional health endpoint."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager

from aiohttp import web

from bot.errors import SetupError
from bot.platforms import Platform
from bot.store import Store, StoreError


@asynccontextmanager
async def serving(host: str, port: int, store: Store, platforms: Sequence[Platform]) -> AsyncIterator[None]:
    async def health(request: web.Request) -> web.Response:
        checks = {"store": True} | {platform.name: platform.is_connected for platform in platforms}
        try:
            await store.read("")
        except StoreError:
            checks["store"] = False
        return web.json_response(checks, status=200 if all(checks.values()) else 503)

    app = web.Application()
    app.add_routes([web.get("/health", health), web.get("/", health)])
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, host, port).start()
        except (OSError, UnicodeError) as error:
            raise SetupError(
                f"Cannot listen on HEALTH_HOST and HEALTH_PORT ({host}:{port}): {getattr(error, 'strerror', error)}"
            ) from None
        yield
    finally:
        await runner.cleanup()
