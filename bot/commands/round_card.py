"""The round card, which **My round** and `/plan` open. It is shown only where nobody else can read it."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from bot.actions import Action, EditCard, MakeMove, ShowCardPage, ShowPage, UseCard
from bot.chat import Reply, ReplyKind
from bot.commands.context import CommandError, Context, receipt, unknown_button
from bot.commands.private_links import link_button
from bot.controls import Keyboard
from bot.documents.person import Person
from bot.games.presenter import Choice, Rows
from bot.games.round_card import CardPages, stop_lines
from bot.outbox.buttons import keyboard, my_round_button, one_button
from bot.tables import orders, people, refusals
from bot.text import Line, paragraphs
from engine.plans.orders import Orders
from engine.refusals import Refusal


async def handle_press(context: Context, action: ShowCardPage | EditCard | UseCard) -> Reply:
    """Raises the game's `Refusal`."""
    play, seat = context.play, context.own_seat
    match action:
        case ShowCardPage(_, page):
            return show(context, ReplyKind.PANEL, page=page)
        case EditCard(_, code):
            orders.edit_card(play, seat, context.presenter.expand_code(context.narrator().view, code))
            return show(context, ReplyKind.PANEL)
    if reply := await use(context, action.what.split(), ReplyKind.PANEL):
        return reply
    raise unknown_button(context.say)


async def use(context: Context, words: list[str], kind: ReplyKind) -> Reply | None:
    """Do what the words say to the whole card. Returns `None` if they say no such thing."""
    say, play, seat = context.say, context.play, context.own_seat
    match words:
        case ["accept"]:
            return await _accept(context, None, kind)
        case ["accept", version] if version.isdecimal() and not context.is_typed:
            return await _accept(context, int(version), kind)
        case ["live"] | ["live", "always"] | ["always", "live"]:
            return await _play_live(context, for_good="always" in words)
        case ["hint" | "hints"]:
            if not context.request.private:  # nothing may get onto a card that its owner has not seen
                return show(context, kind)
            has_advice = orders.take_advice(play, seat)
            told = say("The robot's choices are filled in.") if has_advice else say("The robot would change nothing.")
            return show(context, kind, [told])
        case ["reset"]:
            orders.discard_changes(play, seat)
            return show(context, kind)
        case ["note"]:
            how = say(
                "To leave yourself a note on this card, send /plan note and your text. /plan note off removes it."
            )
            return show(context, kind, [how])
    return None


async def _accept(context: Context, version: int | None, kind: ReplyKind) -> Reply:
    before = progress(context)
    try:
        await orders.accept_card(context.play, context.own_seat, version)
    except refusals.CardNotSeen:
        if not context.request.private:
            raise
        return show(context, kind, [context.say("Nothing is accepted yet. This is your card as it stands now.")])
    except Refusal:
        if context.may_tell_secrets:
            raise
        raise CommandError(context.say("An order on your card can no longer work. /plan shows which.")) from None
    if context.table.has_work and context.request.private:  # the card would be out of date within a moment
        return _instead_of_card(context, kind, context.say("Accepted. The robots are moving now."))
    return after_orders(context, kind, before)


async def _play_live(context: Context, for_good: bool) -> Reply:
    say, play = context.say, context.play
    await orders.play_live(play, context.own_seat)
    choices = [my_round_button(say)]
    if for_good:
        person = await context.change.get(Person, context.user.id)
        await people.change_preference(context.change, person, "round_card", False, play.table)
        told = say("You play live from now on, at every table. /settings round-card on undoes that.")
    else:
        told = say("You play this round live: I ask you at each turn.")
        choices.append(Choice(say("Always play live"), UseCard(play.state.round, "live always")))
    return Reply([told], keyboard([choices], play.table.id), kind=ReplyKind.RECEIPT, secret=True)


class Progress(NamedTuple):
    round: int
    log_length: int


def progress(context: Context) -> Progress:
    return Progress(context.play.state.round, context.table.log_length)


def after_orders(context: Context, kind: ReplyKind, before: Progress) -> Reply:
    """The card again. The next round's does not take its place, since a second tap on Accept would accept that."""
    say, now = context.say, progress(context)
    noted = say("Noted.") if now == before else say("It was your turn, so that order is played.")
    if not context.table.is_live:  # the order has ended the game
        return receipt(noted)
    if now.round != before.round and context.request.private:
        return _instead_of_card(context, kind, say("Round {round} is played to its end.", round=before.round))
    return show(context, kind, [noted])


def _instead_of_card(context: Context, kind: ReplyKind, told: Line) -> Reply:
    button = one_button(my_round_button(context.say, primary=True), context.table.id)
    return Reply([told], button, kind=kind, secret=True)


def show(context: Context, kind: ReplyKind = ReplyKind.ANSWER, opening: Sequence[Line] = (), page: str = "") -> Reply:
    """The card, or one of its pages. Raises the game's `Refusal` for a page that no longer fits."""
    play, seat = context.play, context.own_seat
    if not context.request.private:
        return to_private_chat(context, opening)
    shown = orders.open_card(play, seat)
    pages = CardPages(context.presenter, context.narrator(seat), seat, shown, play.plan(seat))
    if page:
        panel = pages.page(page)
    else:
        stored = play.table.card_of(seat)
        panel = pages.first_page(stored, has_hints=play.table.hints, is_edited=orders.is_edited(play, seat))
        opening = [*opening, *why_plan_stopped(context)]
    buttons = for_this_round(context, panel.rows, shown, ShowCardPage, EditCard)
    return Reply(paragraphs(opening, panel.lines), buttons, kind=kind, secret=True)


def to_private_chat(context: Context, opening: Sequence[Line] = ()) -> Reply:
    say = context.say
    lines = [say("Plans are secret, so they are made in our private chat. Without one, just play live.")]
    if opening:
        lines = [*opening, say("Your card is in our private chat, where nobody else reads your orders.")]
    return Reply(lines, private_link=link_button(context, say("Open my plan"), "plan"))


def for_this_round(
    context: Context,
    rows: Rows,
    plan: Orders,
    show_page: Callable[[int, str], Action],
    give_order: Callable[[int, str], Action],
) -> Keyboard:
    """A plan's rows as buttons for this round only, with these kinds of action for their pages and their orders.

    An order that would be refused is left out.
    """
    play, seat = context.play, context.own_seat
    number = play.state.round

    def is_offered(action: Action) -> bool:
        if not isinstance(action, MakeMove):
            return True
        return orders.could_work(play, seat, plan, context.presenter.expand_code(play.view(None), action.code))

    def tied(action: Action) -> Action:
        if isinstance(action, ShowPage):
            return show_page(number, action.page)
        return give_order(number, action.code) if isinstance(action, MakeMove) else action

    offered = [[replace(it, action=tied(it.action)) for it in row if is_offered(it.action)] for row in rows]
    return keyboard(offered, context.table.id)


def why_plan_stopped(context: Context) -> list[Line]:
    """Why the asker's plan has stopped, if it has. Nothing changes while they are asked, so it is worked out anew."""
    seat = context.own_seat
    refusal = context.play.why_plan_stopped(seat) if context.table.ask_of(seat) else None
    if refusal is None:
        return []
    return stop_lines(context.presenter, context.narrator(seat), seat, context.play.plan(seat), refusal)
