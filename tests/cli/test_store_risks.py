"""`doctor` and `run` name each way in which a store could lose games, and why one cannot be used."""

import asyncio
import socket
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

import pytest
from redis import Redis

from bot.cli import doctor
from bot.cli.store_warnings import warning_of_risks
from bot.errors import SetupError
from bot.settings import StoreSettings, load
from bot.store import Commit, Document, disk_risks, redis_pipeline
from bot.store.connect import SQLITE_FILE, open_store
from bot.store.disk_risks import risks_of_place
from bot.store.redis_risks import redis_risks
from tests.support.bots import BotProcess
from tests.support.servers import free_port, until

DISK = "1 0 8:1 / / rw - ext4 /dev/sda1 rw\n"
LAYER = "1 0 0:9 / / rw shared:1 - overlay overlay rw\n"
RAILWAY = {"RAILWAY_ENVIRONMENT_ID": "1"}


def mounted(point, file_system="ext4", source="/"):
    return f"2 1 8:2 {source} {point} rw - {file_system} device rw\n"


@pytest.mark.parametrize(
    ("folder", "mounts", "variables", "named"),
    [
        ("/data", DISK + mounted("/data"), {"DYNO": "worker.1"}, "Heroku"),
        ("/app/data", LAYER, RAILWAY, "Railway"),
        ("/app/data", LAYER + mounted("/data"), RAILWAY | {"RAILWAY_VOLUME_MOUNT_PATH": "/data"}, "the volume, /data"),
        ("/database", DISK + mounted("/data"), {"FLY_APP_NAME": "a"}, "Fly"),
        ("/data", "", {"RENDER": "true"}, "Render"),
        ("/data", LAYER, {}, "container's own layer"),
        ("/data", LAYER + mounted("/data", source=f"/var/lib/docker/volumes/{'a' * 64}/_data"), {}, "next container"),
        ("/my games/a", DISK + mounted(r"/my\040games", "tmpfs"), {}, "in memory"),
        ("/data", DISK + mounted("/data") + mounted("/data", "tmpfs"), {}, "in memory"),
        ("/data", DISK + mounted("/data", "nfs4"), {}, "network file system"),
        ("/data", DISK + mounted("/data", "fuse.sshfs"), {}, "network file system"),
        ("/scratch/games", DISK, {"TMPDIR": "/scratch"}, "temporary folder"),
    ],
)
def test_a_folder_that_can_lose_its_file_is_named(folder, mounts, variables, named):
    [risk] = risks_of_place(Path(folder), mounts, variables)
    assert named in risk.text


@pytest.mark.parametrize(
    ("mounts", "variables"),
    [
        (DISK, {}),
        (LAYER + mounted("/data", source="/var/lib/docker/volumes/powergrid/_data"), {}),
        (DISK + mounted("/data"), {"FLY_APP_NAME": "a"}),
        (LAYER, RAILWAY | {"RAILWAY_VOLUME_MOUNT_PATH": "/data"}),
    ],
)
def test_a_disk_or_a_volume_is_safe(mounts, variables):
    assert list(risks_of_place(Path("/data/games"), mounts, variables)) == []


@pytest.fixture
def examined(configure, capsys):
    """What `doctor` says of the store."""

    async def examined(**settings):
        configure(**settings)
        await doctor.examine()
        return capsys.readouterr().out.partition("FAULT  No token")[0]

    return examined


def tell(redis_server, command):
    with Redis.from_url(redis_server.url) as redis:
        redis.execute_command(*command.split())


async def test_doctor_does_not_say_that_a_wiped_disk_keeps_games(examined, tmp_path, monkeypatch):
    (tmp_path / "mounts").write_text(LAYER)
    monkeypatch.setattr(disk_risks, "MOUNT_TABLE", tmp_path / "mounts")
    said = await examined(**RAILWAY)
    assert "may lose games: Railway wipes its disk" in said
    assert "keeps them" not in said


async def test_doctor_names_damage_deep_in_the_file(examined, tmp_path):
    async with open_store(None, tmp_path / "data") as store:
        await store.commit(Commit([Document("chat:a", 0, "a")]), 0)
    with closing(sqlite3.connect(tmp_path / "data" / SQLITE_FILE)) as db:
        [page] = db.execute("SELECT rootpage FROM sqlite_schema WHERE name = 'posts'").fetchone()
    with (tmp_path / "data" / SQLITE_FILE).open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xff" * 4096)
    assert "the file is damaged" in await examined()


async def test_doctor_names_a_file_that_is_no_database(examined, tmp_path):
    (tmp_path / SQLITE_FILE).write_text("junk" * 999)
    assert "Restore a backup" in await examined(DATA_DIR=str(tmp_path))


@pytest.mark.parametrize(
    ("command", "verdict", "named"),
    [
        ("CONFIG SET appendonly no", "FAULT", "no append-only file"),
        ("CONFIG SET appendfsync everysec", "RISK", "appendfsync everysec"),
        ("CONFIG SET no-appendfsync-on-rewrite yes", "RISK", "during a rewrite"),
        ("CONFIG SET maxmemory-policy allkeys-lru", "FAULT", "evicts games"),
        ("CONFIG SET maxmemory-policy volatile-lru", "RISK", "evicts handled requests"),
        ("CONFIG SET maxmemory 1000", "RISK", "of its memory limit"),
        ("CONFIG SET maxmemory 1000", "FAULT", "reached its memory limit"),
        ("REPLICAOF 127.0.0.1 CLOSED", "FAULT", "it is a replica"),
        ("REPLICAOF 127.0.0.1 CLOSED", "FAULT", "read-only replica"),
        ("ACL SETUSER default -config", "RISK", "hides CONFIG, so it cannot be told"),
        ("ACL SETUSER default -info", "RISK", "hides INFO, so it cannot be told"),
        ("ACL SETUSER default -info -config", "RISK", "cannot be told whether it keeps anything"),
        ("ACL SETUSER default -@scripting", "FAULT", "forbids Lua scripts"),
        ("ACL SETUSER default resetkeys ~other:*", "FAULT", "may not use a command or key"),
        ("CONFIG SET requirepass secret", "FAULT", "password is missing or wrong"),
    ],
)
async def test_doctor_names_what_is_wrong_with_a_redis(examined, redis_server, command, verdict, named):
    tell(redis_server, command.replace("CLOSED", str(free_port())))
    said = await examined(REDIS_URL=redis_server.url)
    assert [line.split()[0] for line in said.splitlines() if named in line] == [verdict], said


def test_a_failed_write_to_the_append_only_file_is_named():
    info = {"aof_enabled": "1", "aof_last_write_status": "err", "maxmemory_policy": "noeviction"}
    [risk] = redis_risks(info, {"appendfsync": "always"})
    assert "append-only file failed" in risk.text


async def test_run_warns_of_each_risk_and_starts_all_the_same(tmp_path, redis_server, telegram):
    tell(redis_server, "CONFIG SET appendonly no")
    tell(redis_server, "CONFIG SET maxmemory-policy allkeys-lru")
    async with BotProcess(tmp_path, telegram, REDIS_URL=redis_server.url) as bot:
        await until(lambda: "evicts games" in bot.log.read_text(), "a warning")
    assert "no append-only file" in bot.log.read_text()


@pytest.mark.parametrize("slots", [False, True])
@pytest.mark.usefixtures("redis_server")
async def test_a_cluster_is_refused_whether_or_not_this_node_could_serve(tmp_path, configure, slots):
    port = free_port()
    options = f"--bind 127.0.0.1 --port {port} --cluster-enabled yes --cluster-port {free_port()}".split()
    node = await asyncio.create_subprocess_exec("redis-server", *options, stdout=subprocess.PIPE)
    try:
        async for line in node.stdout:
            if b"Ready to accept" in line:
                break
        with Redis("127.0.0.1", port) as redis:
            if slots:
                redis.execute_command("CLUSTER", "ADDSLOTSRANGE", 0, 16383)
                await until(lambda: "cluster_state:ok" in str(redis.execute_command("CLUSTER", "INFO")))
        configure(REDIS_URL=f"redis://127.0.0.1:{port}")
        settings = load(StoreSettings)
        with pytest.raises(SetupError, match="cluster mode, which is not supported"):
            async with open_store(settings.redis_url, tmp_path) as store, warning_of_risks(store, settings):
                pass
    finally:
        node.kill()
        await node.wait()


@pytest.fixture
def tls_address(redis_server, tmp_path):
    """The host and port at which the server also speaks TLS, with a certificate that it signed itself."""
    request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=redis -keyout key -out crt"
    subprocess.run(["openssl", *request.split()], cwd=tmp_path, check=True, capture_output=True)
    for setting in (
        "tls-cert-file crt",
        "tls-key-file key",
        "tls-auth-clients no",
        f"tls-port {(port := free_port())}",
    ):
        tell(redis_server, f"CONFIG SET {setting}")
    return f"127.0.0.1:{port}"


@pytest.mark.parametrize(
    ("url", "self_signed", "named"),
    [
        ("rediss://{}", "", "set REDIS_SELF_SIGNED=true"),
        ("rediss://{}", "false", "certificate is not trusted"),
        ("rediss://{}", "true", "keeps them"),
        ("rediss://{}/1?client_name=bot", "1", "keeps them"),
        ("rediss://{}?ssl_cert_reqs=none", "", "keeps them"),
        ("redis://{}", "true", "start the address with rediss://"),
    ],
)
async def test_a_self_signed_certificate_is_accepted_only_when_asked(examined, tls_address, url, self_signed, named):
    assert named in await examined(REDIS_URL=url.format(tls_address), REDIS_SELF_SIGNED=self_signed)


async def test_tls_against_a_plain_server_is_named(examined, redis_server, monkeypatch):
    monkeypatch.setattr(redis_pipeline, "TIMEOUT", 0.5)
    said = await examined(REDIS_URL=redis_server.url.replace("redis:", "rediss:"))
    assert "start the address with redis://" in said.lower()


async def test_a_password_that_the_server_does_not_want_is_named(examined, redis_server):
    assert "it has no password" in await examined(REDIS_URL=redis_server.url.replace("//", "//:secret@"))


async def test_a_refused_connection_is_named(examined):
    assert "connection was refused" in await examined(REDIS_URL=f"redis://127.0.0.1:{free_port()}")


async def test_an_unknown_host_is_named(examined, monkeypatch):
    def unknown(*arguments, **options):
        raise socket.gaierror(socket.EAI_NONAME, "Name or service not known")

    monkeypatch.setattr(socket, "getaddrinfo", unknown)
    assert "not known to DNS" in await examined(REDIS_URL="redis://redis.invalid")
