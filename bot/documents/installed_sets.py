"""The component sets that the operator has installed."""

from bot.documents.stored import Stored


class InstalledSets(Stored):
    """The component sets that the operator has installed for one game, each as plain CSV under its name."""

    kind = "shelf"
    sets: dict[str, str] = {}
