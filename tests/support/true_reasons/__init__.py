"""Checking every figure of a robot's reason, by making the moves through the rules and looking at the result."""

from tests.support.true_reasons.factory import FactoryCase
from tests.support.true_reasons.plants import PlantCase
from tests.support.true_reasons.powergrid import BoardGameCase

CASES = {"powergrid": BoardGameCase, "cardgame": PlantCase, "factory": FactoryCase}
