"""Writes down what this release stores and what its buttons do, for every later release to be held to.

Run it with the code that is to be released, from the root of the repository:

    python -m tests.released.writer

It adds `format-N-everything.jsonl`, `-facts.json` and `-buttons.json` to `tests/released/`, where the tests find them.
Name another folder after the command to try it out. Until the format has shipped, `--replace` writes its files again.
It writes nothing while a stored value or a kind of button has no example: it lists those, and each needs a scene.
A run takes a few minutes, and only the posts' ids and the secrets differ between runs. When rules or robots change,
a scene may need another seed.
"""

import argparse
import asyncio
import json
import logging
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.released.product import FORMAT, GAMES, open_store
from tests.released.stores import HERE, Release, RestoredStore
from tests.released.writer import buttons, chat_scenes, club_scenes, game_scenes, map_scenes, table_scenes
from tests.released.writer.button_kinds import missing_buttons
from tests.released.writer.coverage import missing_values
from tests.released.writer.noting import note_facts, waiting_buttons
from tests.released.writer.room import WritingRoom
from tests.support.bots import powergrid

SCENES = [
    chat_scenes.choose_preferences,
    table_scenes.leave_tables_idle,
    table_scenes.run_out_of_time,
    table_scenes.get_reminded,
    chat_scenes.call_for_round_cards,
    chat_scenes.hand_out_links,
    chat_scenes.outbid_in_private,
    chat_scenes.win_while_away,
    table_scenes.finish_on_the_clock,
    chat_scenes.send_private_messages,
    game_scenes.play_power_grid,
    map_scenes.play_special_rules,
    game_scenes.play_the_card_game,
    game_scenes.play_factory_manager,
    table_scenes.play_whole_games,
    table_scenes.play_a_rematch,
    table_scenes.try_a_position_again,
    table_scenes.take_moves_back,
    table_scenes.answer_ahead,
    table_scenes.take_a_hint_in_a_pop_up,
    table_scenes.change_seats,
    table_scenes.ask_whose_seat,
    table_scenes.erase_a_player,
    table_scenes.leave_proposals_open,
    table_scenes.import_a_game,
    chat_scenes.open_lobbies,
    chat_scenes.choose_a_map_in_a_lobby,
    chat_scenes.contest_seats_in_a_lobby,
    chat_scenes.open_a_thread,
    chat_scenes.move_a_chat,
    chat_scenes.move_a_table,
    chat_scenes.lose_a_thread,
    chat_scenes.leave_a_server,
    chat_scenes.withhold_permissions,
    chat_scenes.get_throttled,
    chat_scenes.go_down_for_three_days,
    chat_scenes.fail_to_send,
    club_scenes.link_accounts,
    club_scenes.share_a_table,
    club_scenes.play_in_private,
    club_scenes.go_on_holiday,
    club_scenes.look_for_players,
    club_scenes.run_seasons,
    chat_scenes.ask_without_confirming,
    chat_scenes.leave_the_table_unnamed,
    table_scenes.add_a_reminder_with_a_remark,
    table_scenes.stop_while_robots_play,
]
CHANGED_ROWS = {
    "powergrid": ("renovation,6,12,6", "renovation,6,13,7"),
    "cardgame": ("plant,2,small,coal,1,4", "plant,2,small,coal,1,5"),
    "factory": ("storage,6,,1,,,3 to 5", "storage,6,,2,,,3 to 5"),  # two unlike tiles of one price need letters
}
"""How each game's installed set differs from its stand-in."""


def operate(folder, *arguments):
    finished = powergrid(folder, *arguments)
    assert finished.returncode == 0, finished.stdout + finished.stderr


def install_sets(folder):
    for game in GAMES.values():
        usual_row, our_row = CHANGED_ROWS[game.id]
        sheet = folder / f"{game.id}.csv"
        sheet.write_text(game.sheet.stand_in.sheet.replace(usual_row, our_row), encoding="utf-8")
        operate(folder, "components", "install", sheet, "--name", "ours")


async def play_scenes(folder):
    async with open_store(None, folder / "data") as store:
        room = WritingRoom(store)
        for scene in SCENES:
            await scene(room)
    return room


def json_lines(value, depth):
    """JSON with a line for each value at this depth."""
    if depth == 0 or not isinstance(value, dict | list):
        return json.dumps(value, ensure_ascii=False)
    if isinstance(value, list):
        return "[\n" + ",\n".join(json_lines(inner, depth - 1) for inner in value) + "\n]"
    members = (f"{json.dumps(key)}: {json_lines(inner, depth - 1)}" for key, inner in value.items())
    return "{\n" + ",\n".join(members) + "\n}"


def stop_if_any(missing):
    if missing:
        sys.exit("\n".join(["Nothing is written, since there is no example of:", *missing]))


async def write_draft(draft):
    print("Playing the scenes", flush=True)
    install_sets(draft.folder)
    room = await play_scenes(draft.folder)
    operate(draft.folder, "backup", draft.backup_file)
    stop_if_any(missing_values(draft))

    second_folder = draft.folder / "restored"
    second_folder.mkdir()
    restored = RestoredStore(draft, second_folder, room.clock.now)
    facts = await note_facts(draft, restored)
    draft.facts_file.write_text(json_lines(facts, depth=2) + "\n", encoding="utf-8")

    print("Pressing the buttons", flush=True)
    for channel, its_buttons in await waiting_buttons(restored):
        room.offered[channel].append(its_buttons)
    examples = await buttons.collect(restored, room.offered, room.speakers)
    stop_if_any(missing_buttons(examples.traits))
    draft.buttons_file.write_text(json_lines(examples.kept, depth=1) + "\n", encoding="utf-8")


class StopOnFault(logging.Handler):
    """The bot turns its own faults into apologies, which must not be written down as its answers."""

    def emit(self, record):
        sys.exit(f"The bot has logged a fault: {self.format(record)}")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", nargs="?", type=Path, default=HERE)
    parser.add_argument("--replace", action="store_true", help="write over the files of the current format")
    arguments = parser.parse_args()
    release = Release(f"format-{FORMAT}-everything", arguments.folder)
    files = [release.backup_file, release.facts_file, release.buttons_file]
    for file in files:
        if file.exists() and not arguments.replace:
            sys.exit(f"{file} exists. Use --replace only if no release has shipped with format {FORMAT}.")
    logging.getLogger().addHandler(StopOnFault(logging.ERROR))
    with TemporaryDirectory() as scratch:
        asyncio.run(write_draft(Release(release.name, Path(scratch))))
        release.folder.mkdir(parents=True, exist_ok=True)
        for file in files:
            shutil.copyfile(Path(scratch) / file.name, file)
            print(f"Wrote {file}")


if __name__ == "__main__":
    main()
