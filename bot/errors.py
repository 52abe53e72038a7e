"""Faults that the operator can mend."""


class SetupError(Exception):
    """A bad setting, token or file. The message names it, and is shown without a traceback."""
