"""The ways in which a Redis could lose games, from what it says of itself."""

from collections.abc import Iterator, Mapping

from bot.store import Risk

SETTINGS = ("appendonly", "appendfsync", "no-appendfsync-on-rewrite", "maxmemory-policy")
"""What is asked of CONFIG."""
NEARLY_FULL = 0.9

_PERSIST = "Set appendonly yes and appendfsync always, or choose a plan that persists."


def redis_risks(info: Mapping[str, str], config: Mapping[str, str]) -> Iterator[Risk]:
    """From the answers to INFO and CONFIG. Hosted servers often hide either, or a part of it."""
    yield from _on_disk(info, config)
    yield from _in_memory(info, config)
    if info.get("role") in ("slave", "replica"):
        yield Risk(
            "it is a replica, which holds only what its primary sends. Set REDIS_URL to the primary.", is_fault=True
        )
    if not info:
        yield Risk("it hides INFO, so it cannot be told whether it is a replica, nearly full, or failing to write.")


def _on_disk(info: Mapping[str, str], config: Mapping[str, str]) -> Iterator[Risk]:
    append_only = info.get("aof_enabled") or config.get("appendonly")
    if append_only is None:
        yield Risk("it hides its settings, so it cannot be told whether it keeps anything on disk. Ask its provider.")
        return
    if append_only in ("0", "no"):
        yield Risk(f"it keeps no append-only file, so a restart loses moves or whole games. {_PERSIST}", is_fault=True)
        return
    if info.get("aof_last_write_status") == "err":
        yield Risk("its last write to the append-only file failed. Make room on its disk, or mend it.", is_fault=True)
    if info.get("aof_last_bgrewrite_status") == "err":
        yield Risk("its last rewrite of the append-only file failed. Make room on its disk, or mend it.")
    if "appendfsync" not in config:
        yield Risk("it hides CONFIG, so it cannot be told whether appendfsync is always. Ask its provider.")
    elif (sync := config["appendfsync"]) != "always":
        yield Risk(f"it has appendfsync {sync}, so a power cut loses the last moves. Set appendfsync always.")
    if config.get("no-appendfsync-on-rewrite") == "yes":
        yield Risk("a power cut during a rewrite of its file loses the last moves. Set no-appendfsync-on-rewrite no.")


def _in_memory(info: Mapping[str, str], config: Mapping[str, str]) -> Iterator[Risk]:
    policy = info.get("maxmemory_policy") or config.get("maxmemory-policy")
    remedy = "Set maxmemory-policy noeviction."
    if policy is None:
        yield Risk("it hides its maxmemory-policy, so it cannot be told whether it evicts games. Ask its provider.")
    elif policy.startswith("volatile"):
        yield Risk(f"when it is full it evicts handled requests ({policy}), so a move may be made twice. {remedy}")
    elif policy != "noeviction":
        yield Risk(f"when it is full it evicts games ({policy}). {remedy}", is_fault=True)
    used = int(info.get("used_memory", 0))
    limit = int(info.get("maxmemory", 0))
    if limit and used >= NEARLY_FULL * limit:
        yield Risk(f"it uses {used / limit:.0%} of its memory limit. Raise maxmemory, or choose a larger plan.")
