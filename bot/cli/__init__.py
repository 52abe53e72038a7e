"""The `powergrid` command. Each subcommand imports what it needs, so that `replay` never loads a chat library."""

import asyncio
import gc
import sys
from pathlib import Path
from typing import Annotated

import typer

from bot.cli import streams
from bot.cli.version import VERSION
from bot.errors import SetupError

app = typer.Typer(
    help="Power Grid, its Card Game and Factory Manager, for Discord, Telegram and the terminal. Unofficial.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,  # they would print local variables, tokens among them
)

RecordFile = Annotated[str, typer.Argument(metavar="FILE", help="Records, one a line. - reads standard input.")]


def _print_version(is_asked: bool) -> None:
    if is_asked:
        print(f"powergrid {VERSION}")
        raise typer.Exit


@app.callback()
def common_options(
    version: Annotated[bool, typer.Option("--version", callback=_print_version, help="Print the version.")] = False,
) -> None:
    pass


@app.command("run")
def run_command(
    or_play: Annotated[
        bool, typer.Option("--or-play", help="With no token, play in the terminal or a browser.")
    ] = False,
) -> None:
    """Start the bot on Discord, Telegram or both."""
    from bot.cli import run

    run.run(or_play)


@app.command("play")
def play_command(
    language: Annotated[str | None, typer.Option(help="en, ru, ro or zh. It is remembered.")] = None,
    browser: Annotated[bool, typer.Option("--browser", help="Play on a board that you tap, in your browser.")] = False,
) -> None:
    """Play in the terminal or in your browser, with no token and no server."""
    from bot.cli import play

    if browser:
        play.play_in_browser(language)
    else:
        play.play(language)


@app.command("replay")
def replay_command(
    file: RecordFile, trace: Annotated[bool, typer.Option("--trace", help="Print every position, as JSON.")] = False
) -> None:
    """Replay records. Exits 1 if a move is refused or an expectation differs, and 2 if the file is not a record."""
    from bot.cli import replay

    raise typer.Exit(0 if replay.replay_file(file, trace) else 1)


@app.command("review")
def review_command(
    file: RecordFile, as_json: Annotated[bool, typer.Option("--json", help="Print one line of JSON a record.")] = False
) -> None:
    """Print each seat's chances and mistakes. Exits 1 if a move is refused, and 2 if the file is no record."""
    from bot.cli import review

    raise typer.Exit(0 if review.review_file(file, as_json) else 1)


@app.command("simulate")
def simulate_command(
    game: Annotated[str, typer.Option(help="powergrid, cardgame or factory.")] = "powergrid",
    players: Annotated[int | None, typer.Option(help="By default 4, or as many as --robots names.")] = None,
    games: Annotated[int, typer.Option(min=1, help="How many games.")] = 1,
    seed: Annotated[int, typer.Option(help="The same seed gives the same games.")] = 0,
    out: Annotated[Path | None, typer.Option(metavar="FILE", help="Where to write the records.")] = None,
    map_name: Annotated[str, typer.Option("--map", help="Such as germany, usa or korea.")] = "",
    edition: Annotated[str, typer.Option(help="classic or recharged.")] = "",
    robots: Annotated[str, typer.Option(help="One level a seat, such as hard,normal,easy.")] = "",
    pace: Annotated[bool, typer.Option("--pace", help="Measure the waiting, with and without plans.")] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print the summary as JSON.")] = False,
) -> None:
    """Let robots play each other."""
    from bot.cli import simulate

    series = simulate.Series.of(game, players, games, seed, map_name, robots, edition)
    if pace:
        simulate.measure_pace(series, out, as_json)
    else:
        simulate.simulate_games(series, out, as_json)


@app.command("render")
def render_command(
    file: RecordFile,
    move: Annotated[
        int | None, typer.Option(min=0, help="Draw the game after this many moves. By default, all.")
    ] = None,
    out: Annotated[Path, typer.Option(metavar="DIR", help="Where to write the pictures.")] = Path(),
    animate: Annotated[bool, typer.Option("--replay", help="Also write an animation, a frame a round.")] = False,
) -> None:
    """Draw the first record in a file."""
    from bot.cli import render

    raise typer.Exit(0 if render.render_file(file, move, out, animate) else 1)


@app.command("export")
def export_command() -> None:
    """Print the record of every begun or finished table, decks included."""
    from bot.cli import export

    raise typer.Exit(0 if asyncio.run(export.export()) else 1)


@app.command("doctor")
def doctor_command(
    chat: Annotated[
        str | None,
        typer.Option(
            metavar="ID",
            help="Also post a picture and a button in this chat, edit and delete them, "
            "and say which permission is missing.",
        ),
    ] = None,
) -> None:
    """Check the settings, tokens, store and board page, say how to mend each fault, and print the invite links."""
    from bot.cli import doctor

    raise typer.Exit(0 if asyncio.run(doctor.examine(chat)) else 1)


@app.command("backup")
def backup_command(
    file: Annotated[str, typer.Argument(metavar="FILE", help="- writes standard output.")] = "-",
) -> None:
    """Write everything in the store to a file, decks and plans included."""
    from bot.cli import backup

    asyncio.run(backup.backup(file))


@app.command()
def restore(file: Annotated[str, typer.Argument(metavar="FILE", help="- reads standard input.")] = "-") -> None:
    """Fill an empty store from a backup of either kind of store."""
    from bot.cli import backup

    asyncio.run(backup.restore(file))


sets = typer.Typer(help="Play with the real cards and tiles, typed in from the box.", no_args_is_help=True)
app.add_typer(sets, name="components")
GameName = Annotated[str, typer.Argument(metavar="GAME", help="The game's id, as after /new.")]
SheetFile = Annotated[str, typer.Argument(metavar="FILE", help="A sheet saved as CSV. - reads standard input.")]


@sets.command()
def template(
    game: GameName,
    out: Annotated[Path | None, typer.Option(metavar="FILE", help="In place of standard output.")] = None,
) -> None:
    """Write a CSV sheet with the stand-in's values, to be typed over."""
    from bot.cli import components

    components.template(game, out)


@sets.command()
def check(file: SheetFile) -> None:
    """Name each fault in a sheet by row and column. Exits 1 if there is one, and 2 if the file is no sheet."""
    from bot.cli import components

    raise typer.Exit(0 if components.check(file) else 1)


@sets.command()
def install(
    file: SheetFile, name: Annotated[str, typer.Option(help="What tables call it. By default, the file's name.")] = ""
) -> None:
    """Check a sheet and put it into the store, where new tables can choose it."""
    from bot.cli import components

    raise typer.Exit(0 if asyncio.run(components.install(file, name)) else 1)


@sets.command("list")
def list_sets() -> None:
    """Print the installed sets."""
    from bot.cli import components

    asyncio.run(components.list_sets())


@sets.command()
def remove(game: GameName, name: Annotated[str, typer.Argument(metavar="NAME")]) -> None:
    """Take a set out of the store. Tables that chose it keep their copy."""
    from bot.cli import components

    asyncio.run(components.remove(game, name))


def main() -> None:
    streams.prepare()
    try:
        app()
    except SetupError as error:
        print(f"powergrid: {error}", file=sys.stderr)
        sys.exit(2)
    finally:
        sys.stdout.flush()
        gc.freeze()  # or the exit would scan every library for garbage
