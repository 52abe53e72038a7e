"""The ways in which the folder of a SQLite file could lose it."""

import os
import re
import shutil
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from bot.store import Risk

MOUNT_TABLE = Path("/proc/self/mountinfo")
HOSTS_THAT_WIPE = {
    "RAILWAY_ENVIRONMENT_ID": "Railway",
    "RAILWAY_ENVIRONMENT": "Railway",
    "FLY_APP_NAME": "Fly",
    "RENDER": "Render",
    "KOYEB_APP_NAME": "Koyeb",
    "K_SERVICE": "Cloud Run",
    "KUBERNETES_SERVICE_HOST": "Kubernetes",
}
"""Hosts that keep nothing but volumes, by a variable that each sets."""
IN_MEMORY = {"tmpfs", "ramfs", "devtmpfs"}
CONTAINER_LAYERS = {"overlay", "aufs", "fuse-overlayfs"}
OVER_NETWORK = {"nfs", "nfs4", "cifs", "smb3", "9p", "afs", "ceph", "glusterfs", "lustre", "sshfs", "gcsfuse", "s3fs"}
LEAST_ROOM = 50_000_000

_UNNAMED_VOLUME = re.compile(r"/volumes/[0-9a-f]{64}/_data|kubernetes\.io~empty-dir")
_TO_A_VOLUME = "Mount a volume and set DATA_DIR to it, or set REDIS_URL."
_ELSEWHERE = "Set DATA_DIR to a lasting folder on a local disk, or set REDIS_URL."


class Mount(NamedTuple):
    point: Path
    file_system: str = ""
    source: str = ""
    """The folder of that file system which is mounted."""

    @property
    def is_volume(self) -> bool:
        return self.point != Path("/") and self.file_system not in IN_MEMORY | CONTAINER_LAYERS


def disk_risks(folder: Path) -> list[Risk]:
    mount_table = os.fsdecode(MOUNT_TABLE.read_bytes()) if MOUNT_TABLE.exists() else ""
    risks = list(risks_of_place(folder, mount_table, os.environ))
    if (room := shutil.disk_usage(folder).free) < LEAST_ROOM:
        risks.append(Risk(f"its disk has {room // 1_000_000} MB left, and a full disk takes no moves. Make room."))
    return risks


def risks_of_place(folder: Path, mount_table: str, environment: Mapping[str, str]) -> Iterator[Risk]:
    """What follows from where a folder is. The table of mounts is Linux's, and empty on other systems."""
    mount = _mount_of(folder, mount_table)
    railway_volume = environment.get("RAILWAY_VOLUME_MOUNT_PATH")
    if railway_volume and folder.is_relative_to(railway_volume) and not mount.is_volume:
        mount = Mount(Path(railway_volume))
    host = next((name for variable, name in HOSTS_THAT_WIPE.items() if variable in environment), None)

    if "DYNO" in environment:
        yield Risk("this host, like Heroku, wipes its disk daily. Set REDIS_URL.", is_fault=True)
    elif host and not mount.is_volume:
        remedy = f"Set DATA_DIR to the volume, {railway_volume}." if railway_volume else _TO_A_VOLUME
        yield Risk(f"{host} wipes its disk at every deploy, and DATA_DIR is on no volume. {remedy}", is_fault=True)
    elif mount.file_system in CONTAINER_LAYERS:
        yield Risk(f"it is in the container's own layer, which is deleted with the container. {_TO_A_VOLUME}")

    if _UNNAMED_VOLUME.search(mount.source):
        yield Risk("it is on a volume that the next container will not get. Mount a named or persistent volume.")
    if mount.file_system in IN_MEMORY:
        yield Risk(f"it is in memory ({mount.file_system}), so a restart wipes it. {_ELSEWHERE}", is_fault=True)
    if mount.file_system in OVER_NETWORK:
        yield Risk(f"it is on a network file system ({mount.file_system}), where SQLite can be damaged. {_ELSEWHERE}")
    if temporary := _temporary_folder_around(folder, mount, environment):
        yield Risk(f"it is in a temporary folder, {temporary}, which the system clears. {_ELSEWHERE}")


def _mount_of(folder: Path, mount_table: str) -> Mount:
    """The deepest mount around the folder. Of two at one point, the later hides the earlier."""
    found = Mount(Path("/"))
    for line in mount_table.splitlines():
        place, _, kind = line.partition(" - ")
        source, escaped_point = place.split(" ")[3:5]
        point = Path(re.sub(r"\\([0-7]{3})", lambda octal: chr(int(octal[1], 8)), escaped_point))
        if folder.is_relative_to(point) and point.is_relative_to(found.point):
            found = Mount(point, kind.split(" ")[0].removeprefix("fuse."), source)
    return found


def _temporary_folder_around(folder: Path, mount: Mount, environment: Mapping[str, str]) -> Path | None:
    """A volume that is mounted inside a temporary folder is no part of it."""
    for name in filter(None, ["/tmp", "/var/tmp", environment.get("TMPDIR"), environment.get("TEMP")]):
        temporary = Path(name).resolve()
        if folder.is_relative_to(temporary) and temporary not in mount.point.parents:
            return temporary
    return None
