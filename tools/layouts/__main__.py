"""Lay out maps, and list what is wrong with each: python -m tools.layouts [MAP…]"""

import argparse
import sys
import tomllib

from render.powergrid.layout import LAYOUTS
from tools.layouts.build import lay_out
from tools.layouts.checks import faults
from tools.layouts.source import map_ids, read_network, read_settings


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.layouts", description="Lay out Power Grid's maps.")
    parser.add_argument("maps", nargs="*", metavar="MAP", help="a file of tools/layouts/maps; all of them if none")
    parser.add_argument("--seed", type=int, help="try this seed instead of the one in the map's file")
    arguments = parser.parse_args()
    if unknown := set(arguments.maps) - set(map_ids()):
        parser.error(f"no file in tools/layouts/maps for: {', '.join(sorted(unknown))}")
    results = [_write(map_id, arguments.seed) for map_id in arguments.maps or map_ids()]
    return 0 if all(results) else 1


def _write(map_id: str, seed: int | None) -> bool:
    """Write a map's layout and say whether it is sound. A faulty one is written too, so that it can be looked at."""
    network, settings = read_network(map_id), read_settings(map_id)
    if seed is not None:
        settings = settings.model_copy(update={"seed": seed})
    text = lay_out(map_id, network, settings)
    (LAYOUTS / f"{map_id}.toml").write_text(text, encoding="utf-8")
    found = faults(tomllib.loads(text), network)
    print(f"{map_id}: {'faulty' if found else 'sound'}", *found, sep="\n  ", flush=True)
    return not found


if __name__ == "__main__":
    sys.exit(main())
