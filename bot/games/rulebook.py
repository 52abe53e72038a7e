"""`/rules`: a game's topics, in our own words and with a table's own figures."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from bot.actions import RunCommand
from bot.games.panels import in_rows, quote
from bot.games.presenter import Choice, Panel
from bot.text import N_, Bold, Field, Line, Translator, line
from engine.notation.words import Lexicon, split_words

USUAL_PLAYERS = 4


class Topic(NamedTuple):
    title: str
    aliases: tuple[str, ...]
    sentences: Sequence[str | Line]
    """Each is a message to fill in with the table's figures, or a line that is ready."""


def look_up(
    game: str, topics: Mapping[str, Topic], say: Translator, text: str, figures: Mapping[str, Field], has_table: bool
) -> Panel:
    """The topic that a text asks for, with a button for every topic."""
    choices = [Choice(say(topic.title), RunCommand("rules", f"{game} {name}")) for name, topic in topics.items()]
    buttons = in_rows(choices, 3)
    name = _topic_named(say, topics, text)
    if name is None:
        known = say.one_of(choice.label for choice in choices)
        return Panel([say("I have no topic “{word}”. Choose {topics}.", word=quote(text), topics=known)], buttons)
    topic = topics[name]
    lines = [line(Bold(str(say(topic.title))))]
    lines += [say(it, **figures) if isinstance(it, str) else it for it in topic.sentences]
    if not has_table:
        lines.append(say("These figures are for {n} players.", n=USUAL_PLAYERS))
    return Panel(lines, buttons)


def _topic_named(say: Translator, topics: Mapping[str, Topic], text: str) -> str | None:
    """The topic that a text names or misspells. An empty text asks for the overview."""
    words = [word for word in split_words(text) if word != "the"]
    if not words:
        return "overview"
    lexicon = Lexicon({name: (name, str(say(topic.title)), *topic.aliases) for name, topic in topics.items()})
    found, _ = lexicon.take(words)
    return found[0] if found else lexicon.suggest(words)


def plans_topic(orders: str) -> Topic:
    """The topic on plans, around a game's own sentence about its orders."""
    sentences = [
        N_("A secret limit bids for you, one step at a time, and then passes. Nobody sees more than the bids made."),
        N_("My round opens a secret card for your whole round. It comes filled in, and one tap accepts it."),
        orders,
        N_("A plan that no longer fits spends nothing, and you are asked instead."),
    ]
    return Topic(N_("Plans"), ("plan", "limit", "limits", "orders", "round card"), sentences)


HIDDEN_CASH = N_("hidden-cash hides each player's total until the end. Payments stay public.")
RENOVATION = N_(
    "renovation has the bank pay for a plant that you must scrap. The first to scrap in a round gets more, and the "
    "payouts grow after each round in which somebody does: {payouts}."
)
SETS = N_(
    "The real values of these components are not public, so a table plays with a stand-in set of our own, unless it "
    "chooses one that whoever runs me has typed in from the box."
)
