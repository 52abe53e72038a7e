"""Secret limits on the lots in sight: their tags, and the sheet that sets one."""

from bot.actions import Action, EditCard, GiveOrder, MakeMove
from bot.games.panels import read_numbers
from bot.games.wishes import limit_page
from bot.page.context import PageContext, changing, controls
from bot.sheets import SLIDER_VALUE, Control, Sheet, Slider, Spot, Tap
from bot.tables import orders
from bot.text import joined
from engine.plans.orders import Orders
from engine.plans.wishes import lots_in_reach, lowest_limit
from engine.refusals import Malformed
from engine.types import Seat
from render import areas


def limit_spots(context: PageContext, seat: Seat, plan: Orders) -> dict[str, Spot]:
    narrator = context.own_narrator
    spots = {}
    for lot in lots_in_reach(narrator.view, seat):
        label, tap = str(context.presenter.lot_words.label(narrator, lot)), Tap({"limit": str(lot)})
        limit = plan.auction.limits.get(lot)
        spots[areas.lot(lot)] = Spot(label, tap, "secret", str(limit)) if limit else Spot(label, tap)
    return spots


def limit_sheet(context: PageContext, seat: Seat, plan: Orders, is_for_card: bool) -> Sheet | None:
    """The sheet for the limit that is open, if one is. A limit for the card counts only once that is accepted."""
    say, narrator, words = context.say, context.own_narrator, context.presenter.lot_words
    view = narrator.view
    try:
        lot, *wanted = read_numbers(context.look.limit or "", 1, 2)
    except Malformed:
        return None
    if lot not in lots_in_reach(view, seat):
        return None
    lowest, highest = lowest_limit(view, seat, lot), view.highest_bid(seat)
    filled_in = plan.auction.limits.get(lot) or context.play.planning.suggest(view, seat).get(lot, lowest)
    limit = min(max(wanted[0] if wanted else filled_in, lowest), highest)
    label, amount = view.label(lot), words.amount(narrator, limit)

    def sending(order: str) -> Tap | None:
        action: Action = EditCard(view.round, order) if is_for_card else GiveOrder(view.round, order)
        return context.pressing(action) if orders.could_work(context.play, seat, plan, order) else None

    if is_for_card:
        note = say("It is not played until you accept your card.")
        main = Control(str(say("Up to {most}", most=amount)), sending(f"want also {label} max {limit}"))
        *_, last_row = limit_page(narrator, seat, plan.auction, words, str(lot)).rows
        others = controls([last_row], lambda it: sending(it.action.code) if isinstance(it.action, MakeMove) else None)
    else:
        note = say("If it comes up, I bid for you in secret.")
        if lot not in view.offer:
            note = joined([say("Not on offer yet."), note])
        main = Control(str(say("Set a limit of {limit}", limit=amount)), sending(f"limit {label} {limit}"))
        others = [[Control(str(say("Pass on it")), tap)]] if (tap := sending(f"pass {label}")) else []
    return Sheet(
        title=str(say("Your limit for {lot}", lot=context.presenter.lot_name(narrator, lot))),
        note=str(note),
        slider=Slider(limit, lowest, highest, Tap({"limit": f"{lot} {SLIDER_VALUE}"}), is_secret=True),
        choices=others,
        other=changing(say("Back"), limit=None),
        main=main,
        spots={areas.lot(lot): Spot(str(words.label(narrator, lot)), Tap({"limit": None}), "chosen")},
    )
