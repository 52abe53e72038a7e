"""The words for the robot's reasons in the Card Game."""

from bot.games.plants.reasons import PLANT_FIELDS, PLANT_SENTENCES, PLANT_SENTENCES_WITHOUT_GAIN
from bot.games.reasons import Sentences, reason_sayer
from bot.text import N_
from engine.plants import reasons

_SENTENCES: Sentences = {
    **PLANT_SENTENCES,
    reasons.Gains: N_("Plant {plant} takes what your plants can earn from {before} to {after}."),
    reasons.GainsMore: N_(
        "With plant {plant} your plants can earn {after}, and with plant {other_plant} only {other_after}."
    ),
    reasons.GainsLittle: N_("Your plants can earn {before}. For {price}, plant {plant} would make that only {after}."),
    reasons.KeepsFromRival: N_(
        "Otherwise {rival} may get plant {plant} for {price}, and go from plants worth {before} to {after}."
    ),
    reasons.AnotherOnOffer: N_("Plant {plant} is on offer from {price}, and with it your plants could earn {after}."),
    reasons.BetterToCome: N_(
        "Plant {plant} comes next: with it you could earn {after}, and with plant {other_plant} only {other_after}."
    ),
    reasons.KeepsOutput: N_("It leaves you plants worth {after} in place of {other_after}."),
    reasons.FuelsMore: N_("It fuels plants worth {after} in place of {other_after}."),
    reasons.FuelsLess: N_("It fuels plants worth {after} in place of {other_after}, but saves {saving}."),
}
_WITHOUT_GAIN: Sentences = {
    **PLANT_SENTENCES_WITHOUT_GAIN,
    reasons.GainsLittle: N_("Plant {plant} would cost {price}, and leave you plants worth {after}."),
}

say_reason = reason_sayer(_SENTENCES, PLANT_FIELDS, _WITHOUT_GAIN)
