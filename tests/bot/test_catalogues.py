"""Every language has every sentence, and nothing else."""

import re
from io import BytesIO
from itertools import pairwise
from pathlib import Path
from string import Formatter

import pytest
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po

from bot.languages import LANGUAGES, LOCALES, translator
from engine.notation.vocabulary import VOCABULARIES
from engine.notation.words import SHORTEST_PREFIX, split_words
from engine.powergrid.board import MAPS, board, region_sets
from engine.refusals import Unreadable
from engine.registry import GAMES
from render import lettering
from tests.support.players import PLAYERS
from tests.support.positions import BASE_MAPS, owns, position, random_game, read

OTHERS = [language for language in LANGUAGES if language != "en"]
LATIN = ("de", "ro")


def catalogue(name):
    with (LOCALES / name).open("rb") as file:
        return read_po(file, name.removesuffix(".po") if name.endswith(".po") else None)


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def placeholders(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


def commands_in(text):
    return set(re.findall(r"(?<![A-Za-z0-9}])/([a-z]+)", text))


def test_the_catalogue_holds_every_sentence_of_the_source():
    root = Path(__file__).parents[2]
    keywords = dict.fromkeys(["say", "_say", "N_", "gettext", "saying", "phrase"]) | {
        "plural": (1, 2),
        "ngettext": (1, 2),
    }
    in_source = {
        found[2]
        for package in ("bot", "engine", "render")
        for found in extract_from_dir(root / package, keywords=keywords)
    }
    in_catalogue = {message.id for message in read_po(BytesIO((LOCALES / "messages.pot").read_bytes())) if message.id}
    assert in_source == in_catalogue, "run: make messages"


@pytest.mark.parametrize("language", OTHERS)
def test_no_sentence_is_missing_or_stale_and_placeholders_and_commands_agree(language):
    translated = catalogue(f"{language}.po")
    assert {it.id for it in translated if it.id} == {it.id for it in catalogue("messages.pot") if it.id}, (
        "make messages"
    )
    assert not translated.obsolete
    faults = []
    for message in (it for it in translated if it.id):
        source, texts = forms(message.id)[-1], forms(message.string)
        is_whole = (
            all(texts) and not message.fuzzy and len(texts) == (translated.num_plurals if message.pluralizable else 1)
        )
        if not is_whole or any(
            (placeholders(it), commands_in(it)) != (placeholders(source), commands_in(source)) for it in texts
        ):
            faults.append((message.id, message.string))
    assert faults == []


@pytest.mark.parametrize("language", OTHERS)
def test_the_fonts_have_every_letter(language):
    names = [name for names in VOCABULARIES[language].names.values() for name in names]
    sentences = [text for message in catalogue(f"{language}.po") if message.id for text in forms(message.string)]
    assert [
        char for char in set("".join(sentences + names)) if char.isalpha() and lettering.legible(char) != char
    ] == []


@pytest.mark.parametrize("language", OTHERS)
async def test_descriptions_of_commands_fit_the_platforms(room, language):
    for command, english in zip(room.host.commands(language), room.host.commands(), strict=True):
        assert command.summary != english.summary
        assert (
            max(len(it or "") for it in (command.summary, command.argument and command.argument[1], command.file))
            <= 100
        )


@pytest.mark.parametrize("language", OTHERS)
@pytest.mark.parametrize("map_id", MAPS)
def test_every_place_is_read_by_its_name_in_every_language(map_id, language):
    local = board(map_id, language)
    for city in local.cities:
        assert board(map_id).city_lexicon.take(split_words(city.name))[0] == [city.id], city.name
        assert not city.name.isascii() or language in LATIN or map_id not in BASE_MAPS
    for region in local.regions:
        assert not region.name.isascii() or language in LATIN
    state = position("build", map=map_id)
    assert [read(state, f"build {city.name}").cities for city in local.cities] == [(it.id,) for it in local.cities]
    regions = [region for region in local.regions if region.id in region_sets(map_id, 3)[0]]
    options = GAMES["powergrid"].read_options(", ".join(place.name for place in (local, *regions)))
    assert options["map"] == map_id
    assert options["regions"] == [region.id for region in regions]


@pytest.mark.parametrize("language", OTHERS)
def test_no_word_means_two_things(language):
    for ours, words in VOCABULARIES[language].words.items():
        assert {word: split_words(word) for word in words} == {word: [ours] for word in words}


@pytest.mark.parametrize("language", OTHERS)
@pytest.mark.parametrize("name", GAMES)
def test_a_move_as_it_is_shown_can_be_typed_back(name, language):
    game = GAMES[name]
    for (before, _), (_, moves) in pairwise(
        (state, list(moves)) for state, moves in random_game(3, {}, 4, game, PLAYERS[name])
    ):
        seat, written = moves[-1]
        assert game.read_move(before, seat, translator(language).typed(written)) == game.read_move(
            before, seat, written
        )


@pytest.mark.parametrize(
    ("phase", "typed", "written"),
    [
        ("fuel", "buy 3 уголь", "buy 3 coal"),
        ("fuel", "buy 3 угля и 2 НЕФТИ", "buy 3 coal 2 oil"),
        ("fuel", "buy 3 carbune, 1 petrol", "buy 3 coal 1 oil"),
        ("fuel", "buy 3 cărbune", "buy 3 coal"),
        ("fuel", "buy 3煤2石油", "buy 3 coal 2 oil"),
        ("fuel", "buy 三个煤", "buy 3 coal"),
        ("fuel", "kaufe 3 Kohle und zwei Öl", "buy 3 coal 2 oil"),
        ("fuel", "kaufen 1 oel, eine KOHLE", "buy 1 coal 1 oil"),
        ("auction", "ich versteigere 4 für 12 bitte", "auction 4 12"),
        ("auction", "拍卖四号电厂，出价十二", "auction 4 12"),
        ("auction", "拍卖 四 二十五", "auction 4 25"),
        ("build", "baue Köln und Essen", "build Köln, Essen"),
        ("build", "build Рост", "build Rostock"),
        ("build", "build Кёльн", "build Köln"),
        ("build", "build кельн и эссен", "build Köln, Essen"),
        ("build", "build 科隆、埃森", "build Köln, Essen"),
    ],
)
def test_players_type_in_their_language_and_records_keep_one_notation(phase, typed, written):
    state = position(phase)
    assert GAMES["powergrid"].write_move(state, read(state, typed)) == written


@pytest.mark.parametrize("language", OTHERS)
def test_every_language_has_every_keyword(language):
    every_keyword = {key for vocabulary in VOCABULARIES.values() for key in vocabulary.keywords}
    assert set(VOCABULARIES[language].keywords) == every_keyword


def hidden_starts(map_id, language):
    """The starts of cities' names that are read as a word of some language."""
    lexicon = board(map_id).city_lexicon
    for city in board(map_id, language).cities:
        for start in (city.name[:length] for length in range(1, len(city.name))):
            is_long_enough = sum(map(str.isalpha, start)) >= SHORTEST_PREFIX
            if is_long_enough and not lexicon.take(split_words(start))[0]:
                yield start


@pytest.mark.parametrize("map_id", BASE_MAPS)
def test_no_foreign_word_hides_the_start_of_a_name_on_the_base_maps(map_id):
    assert list(hidden_starts(map_id, "en")) == []


@pytest.mark.parametrize("map_id", MAPS)
def test_a_start_that_a_foreign_word_hides_builds_nothing_else(map_id):
    for start in {start for language in LANGUAGES for start in hidden_starts(map_id, language)}:
        with pytest.raises(Unreadable):
            read(position("build", owns(20, cities=1), map=map_id), f"build {start}")


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("Köln oder Essen", "koln or essen"),
        ("Frankfurt (Oder) oder Berlin", "frankfurt oder or berlin"),
        ("Frankfurt, oder Trier", "frankfurt or trier"),
        ("Frankfurt an der Oder", "frankfurt an der oder"),
        ("Frankfurt (Main) oder Trier", "frankfurt main or trier"),
    ],
)
def test_the_river_oder_is_not_the_german_for_or(typed, words):
    assert split_words(typed) == words.split()


@pytest.mark.parametrize(
    ("typed", "number"),
    [
        ("十", 10),
        ("十五", 15),
        ("二十", 20),
        ("三十一", 31),
        ("两百", 200),
        ("一百零五", 105),
        ("一百五", 150),
        ("一百二十三", 123),
    ],
)
def test_chinese_numerals_are_read(typed, number):
    assert split_words(f"出价{typed}") == ["bid", str(number)]


@pytest.mark.parametrize("typed", ["拍卖二十三十", "拍卖四 十十", "拍卖四 百"])
def test_unclear_chinese_numerals_are_refused(typed):
    with pytest.raises(Unreadable):
        read(position("auction"), typed)
