"""The words for the robot's reasons in Power Grid."""

from bot.games.plants.reasons import PLANT_FIELDS, PLANT_SENTENCES, PLANT_SENTENCES_WITHOUT_GAIN
from bot.games.powergrid import phrases
from bot.games.reasons import Sentences, reason_sayer
from bot.text import N_
from engine.plants import reasons as plant_reasons
from engine.powergrid.robot import reasons

_SENTENCES: Sentences = {
    **PLANT_SENTENCES,
    plant_reasons.Gains: N_("Plant {plant} takes your capacity from {before} to {after}."),
    plant_reasons.GainsMore: N_(
        "Plant {plant} takes your capacity to {after}, and plant {other_plant} only to {other_after}."
    ),
    plant_reasons.GainsLittle: N_(
        "Plant {plant} would cost {price} and gain little: a capacity of {after}, where you have {before}."
    ),
    plant_reasons.KeepsFromRival: N_(
        "Otherwise {rival} may get plant {plant} for {price}, and go from a capacity of {before} to {after}."
    ),
    plant_reasons.AnotherOnOffer: N_(
        "Plant {plant} is on offer from {price}, and would take your capacity to {after}."
    ),
    plant_reasons.BetterToCome: N_(
        "Plant {plant} comes next: it takes your capacity to {after}, and plant {other_plant} only to {other_after}."
    ),
    plant_reasons.Mine: N_("Mine {plant} sells {amount} uranium in every round."),
    plant_reasons.KeepsOutput: N_("It leaves you a capacity of {after} in place of {other_after}."),
    plant_reasons.FuelsMore: N_("It fuels a capacity of {after} in place of {other_after}."),
    plant_reasons.FuelsLess: N_(
        "It fuels a capacity of {after} in place of {other_after}, but leaves {saving} more for cities."
    ),
    reasons.HasSpareCapacity: N_("Your capacity is already {capacity}, and you own {owned}."),
    reasons.CashBuysCities: N_("The {price} for plant {plant} would pay for {count}."),
    reasons.RaisesPrice: N_("Fuel for the plants of {rival} then costs {price} in place of {other_price}."),
    reasons.RunsShort: N_(
        "For {price} more it stores {fuel}. The table burns at least {burnt} a round, and the refill is {refill}."
    ),
    reasons.HasFuel: N_("The fuel that you have serves a capacity of {capacity}."),
    reasons.Finishes: N_(
        "The game ends with {powered} powered for you, and at most {rival_powered} for {rival}, the best of the others."
    ),
    reasons.WinsTie: N_(
        "The game ends with {powered} powered for you. {rival} can power as many, but does not win the tie."
    ),
    reasons.CashDecides: N_(
        "The game ends with {powered} powered for you. {rival} can power as many, so cash decides."
    ),
    reasons.MayLose: N_(
        "It ends the game, and you may lose it: you power {powered}, and {rival} up to {rival_powered}."
    ),
    reasons.StillLacks: N_("Your plants still lack {fuel} for this round."),
    reasons.WouldLose: N_(
        "Ending the game now would lose it: you would power {powered}, and {rival} can power {rival_powered}."
    ),
    reasons.WouldLoseOnCash: N_(
        "Ending the game now would lose it: {rival} can also power {powered}, and wins the tie."
    ),
    reasons.PowersMore: N_("For {price} you can power {powered} in place of {other_powered}."),
    reasons.Blocks: N_("{rival} could use {city}. Their next two cities then cost {price} in place of {other_price}."),
    reasons.HoldsBackStep2: N_("Reaching {count} would start Step 2, and open cities to your rivals."),
    reasons.StartsStep2: N_("Reaching {count} starts Step 2, and opens more slots."),
    reasons.StaysBehind: N_(
        "With {owned} you stay behind {rival}, who has {rival_owned}, and so buy fuel and build before them."
    ),
    reasons.BuildsLess: N_("Building more would cost another {saving}, and add just {gain} to this round's income."),
    reasons.BuildsAhead: N_("For {price} you own {owned}, more than you can power yet. The game ends at {end}."),
    reasons.RoomToGrow: N_("Your next two cities then cost {price} in place of {other_price}."),
    reasons.GoodStart: N_("It has cheap connections, and room to grow."),
    reasons.PoorCity: N_("Its connections are dear, so neither player loses much there."),
}
_WITHOUT_GAIN: Sentences = {
    **PLANT_SENTENCES_WITHOUT_GAIN,
    plant_reasons.GainsLittle: N_("Plant {plant} would cost {price}, and leave you a capacity of {after}."),
    reasons.BuildsLess: N_("Building more would cost another {saving}, and add nothing to this round's income."),
}
_FIELDS = {**PLANT_FIELDS, "city": phrases.city, **dict.fromkeys(("owned", "count", "powered"), phrases.count)}

say_reason = reason_sayer(_SENTENCES, _FIELDS, _WITHOUT_GAIN)
