"""The words for the reasons that read alike in both plant games."""

from bot.games.plants.phrases import PlantNarrator, say_fuel
from bot.games.reasons import FieldWords, Sentences
from bot.text import N_
from engine.plants import reasons


def _label(narrator: PlantNarrator, plant: int) -> str:
    return narrator.view.label(plant)


PLANT_FIELDS: FieldWords = {"plant": _label, "other_plant": _label, "fuel": say_fuel, "burnt": say_fuel}

PLANT_SENTENCES: Sentences = {
    reasons.RunsCheaper: N_(
        "Fuel for plant {plant} costs {price} a round today, and for plant {other_plant} it costs {other_price}."
    ),
    reasons.LacksFuel: N_("The market has too little fuel to run plant {plant} even once."),
    reasons.StartsLower: N_(
        "Plant {plant} starts at {price}. Plant {other_plant} starts at {other_price}, and adds just {gain} more."
    ),
    reasons.KeepsCash: N_("Plant {plant} would cost {price}, and be your one plant of the round."),
    reasons.NoBetterPlant: N_("No plant that you can afford is larger than those you own."),
    reasons.KeepsFuel: N_("It leaves you {fuel} more in store."),
    reasons.BurnsOtherFuel: N_("It earns the same, and burns {burnt} in place of {fuel}."),
    reasons.KeepsRoom: N_("It leaves you room for {room} fuel in place of {other_room}."),
    reasons.Denies: N_("{rival} still has to buy {fuel}. This leaves too little, so their plant {plant} stands idle."),
    reasons.FuelsEnough: N_("The other purchase costs {saving} more, and runs nothing more this round."),
    reasons.StocksUp: N_("For {price} more it stores {fuel} for a later round."),
    reasons.EarnsMore: N_("It earns {income} in place of {other_income}."),
    reasons.SavesFuel: N_("It earns {loss} less, but saves {fuel}."),
}
PLANT_SENTENCES_WITHOUT_GAIN: Sentences = {
    reasons.StartsLower: N_(
        "Plant {plant} starts at {price}. Plant {other_plant} starts at {other_price}, and adds no more."
    ),
}
