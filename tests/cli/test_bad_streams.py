"""Closed and broken streams, and files that are no records or sheets, get one line and exit 2."""

import os
import subprocess

import pytest

from engine import RecordError, read_records
from engine.registry import GAMES
from engine.sheets.files import SheetError
from tests.support.bots import COMMAND, environment


def in_shell(folder, arguments, **streams):
    command = ["sh", "-c", f'"$@" {arguments}', "sh", *COMMAND]
    return subprocess.run(command, env=environment(folder), cwd=folder, stderr=subprocess.PIPE, text=True, **streams)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("play <&-", "cannot read standard input: Bad file descriptor"),
        ("--help >&-", "cannot write: Bad file descriptor"),
    ],
)
def test_a_closed_stream_is_named(tmp_path, arguments, message):
    run = in_shell(tmp_path, arguments, stdout=subprocess.DEVNULL)
    assert run.stderr == f"powergrid: {message}\n"
    assert run.returncode == 2


def test_a_broken_pipe_is_named(tmp_path):
    reader, writer = os.pipe()
    os.close(reader)
    run = in_shell(tmp_path, "--help", stdout=writer)
    os.close(writer)
    assert run.stderr == "powergrid: cannot write: Broken pipe\n"
    assert run.returncode == 2


def test_the_exit_code_is_kept_where_errors_cannot_be_written(tmp_path):
    assert in_shell(tmp_path, "no-such-command 2>&-").returncode == 2


def test_a_record_that_python_can_parse_but_not_print_is_refused():
    nested = "[" * 500 + "]" * 500
    with pytest.raises(RecordError, match="too deeply nested"):
        read_records(f'{{"seats": [], "moves": [], "result": {{"ranking": {nested}}}}}')


def test_a_sheet_with_a_flood_of_rows_is_refused_as_a_whole():
    sheet = GAMES["factory"].sheet
    with pytest.raises(SheetError, match="too many"):
        sheet.check(sheet.stand_in.sheet + "x,y\n" * 2000)
