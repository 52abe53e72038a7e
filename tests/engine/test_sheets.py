"""Component sheets, as people save them."""

import re

import pytest

from engine.cardgame.sheet import SHEET
from engine.registry import GAMES
from engine.sheets.files import SheetError

CLEAN = SHEET.stand_in.sheet


@pytest.mark.parametrize("game", GAMES)
def test_every_stand_in_passes_its_own_check_without_a_warning(game):
    sheet = GAMES[game].sheet
    assert sheet.check(sheet.stand_in.sheet) == (sheet.stand_in.sheet, [])


def reordered(text):
    return "\n".join(",".join(["a note", *line.split(",")[::-1]]) for line in text.splitlines())


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.replace(",", ";").replace("\n", "\r\n").encode("utf-8-sig"),
        CLEAN.replace(",", "\t").encode("utf-16"),
        f"sep=|\n{CLEAN.replace(',', '|')}".replace("\n", "\r"),
        f"Jürgen’s box;2016\n\n{CLEAN.replace(',', ';')}\n;;;;\n# checked twice\n".encode("cp1252"),
        CLEAN.upper().replace(",", " , "),
        "\n".join(",".join(f'"{cell}"' for cell in line.split(",")) for line in CLEAN.splitlines()),
        re.sub(r",(\d+),", r",\1.0,", CLEAN),
        reordered(CLEAN),
        CLEAN.replace("double plus", "'++").replace("plus", "+").replace(" to ", "–"),
        CLEAN.replace("2 to 6", "06-Feb").replace("4 to 6", "2026-04-06").replace("5 to 6", "05.06.2026"),
    ],
    ids=range(10),
)
def test_a_sheet_reads_alike_however_it_was_saved(saved):
    assert saved != CLEAN
    assert SHEET.check(saved) == (CLEAN, [])


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        (
            "plant,2,small,coal",
            "plant,2,small,wood",
            "row 2, column D (fuel): expected coal, gas, oil, uranium, hybrid",
        ),
        ("plant,2,small,coal,1,4", "plant,2,small,coal,1,4.5", "row 2, column F (income): expected a whole number"),
        ("plant,2,small,coal,1", "plant,2,small,coal,", "row 2, column E (amount): expected a whole number from 1"),
        ("eco,,6", "eco,1,6", "row 10, column E (amount): expected 0, or nothing"),
        ("plant,2,small,coal,1,4,,", "plant,2,small,coal,1,4,,3", "row 2, column H (first): expected nothing"),
        ("plant,2,small,coal,1,4,,,\n", "", "the game has 13 small plants, but the sheet only 12: rows 2-13"),
        ("coal,1,,2 to 6", "coal,4,,2 to 6", "row 44, column E (amount)"),
        (
            "coal,1,,2 to 6",
            "coal,1,,3 to 6",
            "row 44, column G (mark): expected 2 to 6, 4 to 6, 5 to 6, plus or double",
        ),
        ("renovation,2", "renovation,1", "row 89, column B (number): Renovation card 1 is already in row 88"),
        ("income", "pay", "row 1: the header lacks the column “income”"),
    ],
)
def test_a_fault_is_named_by_row_and_column_and_brings_no_others(old, new, fault):
    [found] = SHEET.check(CLEAN.replace(old, new, 1))[1]
    assert str(found).startswith(fault)
    assert not found.is_warning


def test_rows_are_counted_as_the_spreadsheet_shows_them():
    [found] = SHEET.check("My cards\n\n" + CLEAN.replace("plant,2,", "plant,two,"))[1]
    assert found.row == 4


def test_what_binds_only_the_stand_in_is_a_warning():
    faults = SHEET.check(CLEAN.replace("plant,11,", "plant,13,").replace(",5,3\n", ",5,6\n"))[1]
    assert [fault.row for fault in faults] == [14, 92]
    assert all(fault.is_warning for fault in faults)


@pytest.mark.parametrize("source", [b"", b"PK\x03\x04", b"\x00\xff\x00\x01", "a,b\n1,2"])
def test_what_is_no_sheet_is_refused(source):
    with pytest.raises(SheetError):
        SHEET.check(source)
