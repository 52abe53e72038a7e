"""The JSON schema of everything that is stored. `make schema` writes it to `format-N.json` beside this file."""

import json
import sys
from pathlib import Path

from bot.cli.backup_file import Item
from bot.documents.log import LogLine
from bot.documents.upgrades import FORMAT
from engine.registry import GAMES
from tests.released.product import DOCUMENTS

SNAPSHOT = Path(__file__).with_name(f"format-{FORMAT}.json")
RELEASED = Path(__file__).parents[1] / "released"

_PLAIN_KEYWORDS = ("type", "enum", "const", "default", "required")
_KEYWORDS_OF_ONE_SCHEMA = ("items", "additionalProperties")
_KEYWORDS_OF_SEVERAL = ("anyOf", "oneOf")


def current_schemas():
    """The schema of each stored type, by its stored name."""
    schemas = {kind: document.model_json_schema() for kind, document in DOCUMENTS.items()}
    schemas[LogLine.kind] = LogLine.model_json_schema()
    schemas["backup item"] = Item.model_json_schema()
    shapes = {name: shape(schema) for name, schema in schemas.items()}
    for game in GAMES.values():
        shapes[f"{game.id} options"] = shape(game.options_model.model_json_schema())
        for codec in (game.states, game.views, game.events, game.planning.plans):
            for tag, adapter in codec.adapters.items():
                shapes[f"{game.id} {tag}"] = shape(adapter.json_schema())["additionalProperties"]
    return dict(sorted(shapes.items()))


def shape(schema, definitions=None):
    """A schema with its references filled in, and without class names and docstrings, which are not stored."""
    if isinstance(schema, bool):
        return schema
    definitions = schema.get("$defs", definitions)
    if "$ref" in schema:
        schema = definitions[schema["$ref"].removeprefix("#/$defs/")] | schema
    kept = {keyword: schema[keyword] for keyword in _PLAIN_KEYWORDS if keyword in schema}
    for keyword in _KEYWORDS_OF_ONE_SCHEMA:
        if keyword in schema:
            kept[keyword] = shape(schema[keyword], definitions)
    for keyword in _KEYWORDS_OF_SEVERAL:
        if keyword in schema:
            kept[keyword] = [shape(option, definitions) for option in schema[keyword]]
    if "properties" in schema:
        kept["properties"] = {name: shape(field, definitions) for name, field in schema["properties"].items()}
    if "prefixItems" in schema:  # a named tuple is stored as a list, so its fields' names show a change of order
        kept["prefixItems"] = [{"title": it.get("title", ""), **shape(it, definitions)} for it in schema["prefixItems"]]
    return kept


def main():
    if any(RELEASED.glob(f"format-{FORMAT}[.-]*")):
        sys.exit(f"Format {FORMAT} is released. Raise FORMAT in bot/documents/upgrades.py, and add its upgrade.")
    SNAPSHOT.write_text(json.dumps(current_schemas(), indent=1, sort_keys=True) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
