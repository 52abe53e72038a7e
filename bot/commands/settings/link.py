"""`/settings link` and `/settings unlink`: one person on two platforms. `bot.tables.linking` has the rules."""

from bot.actions import RunCommand
from bot.chat import Reply, platform_of
from bot.commands.context import Context
from bot.commands.private_links import open_it_button
from bot.commands.settings.menus import button
from bot.documents.person import LinkOffer, Person
from bot.durations import duration
from bot.games.presenter import Choice
from bot.outbox.buttons import keyboard, one_button
from bot.tables import linking
from bot.text import N_, Copyable, Line, Quoted, line
from engine.notation.words import fold

START = "link"
"""What `/start` is given by the link that leads here from a group."""


async def link(context: Context, text: str) -> Reply:
    """`text` is empty, or a code. A button adds `accept` for the second account, and `confirm` for the first."""
    context.require_a_platform()
    say, change, user = context.say, context.change, context.user
    if not context.request.private:
        return Reply([say("That is for your eyes only.")], private_link=open_it_button(say, START))
    match [word.strip(".`") for word in fold(text).split()]:
        case ["no"]:
            await linking.drop_offer(change, await change.get(Person, user.id))
            return Reply([say("Nothing changes.")])
        case ["off"]:
            return await unlink(context)
        case [code, "accept"] if not context.is_typed:
            return _next_step(context, await linking.accept(change, user, code))
        case [code, "confirm"] if not context.is_typed:
            await linking.confirm(change, user, code)
            return await _show_link(context)
        case [code, *_]:
            offer = await linking.offer_for_code(change, user, code)
            return _is_that_you(context, offer.user, offer.name, f"link {code} accept")
    if (await change.get(Person, user.id)).linked:
        return await _show_link(context)
    return _next_step(context, await linking.offer(change, user))


def _next_step(context: Context, offer: LinkOffer) -> Reply:
    say = context.say
    if offer.user != context.user.id:
        message = N_("Now go back to {platform}, and confirm there: tap Continue, or send /settings link again.")
        return Reply([say(message, platform=_platform(offer.user))])
    if offer.partner:
        return _is_that_you(context, offer.partner, offer.partner_name, f"link {offer.id} confirm")
    message = N_("Send me this line in private on the other platform, within {time}. Then come back and tap Continue.")
    lines = [
        say(message, time=duration(say, offer.until - context.change.now)),
        line(Copyable(f"/settings link {offer.id}")),
    ]
    return Reply(lines, one_button(button(say("Continue"), "link")), secret=True)


def _is_that_you(context: Context, account: str, name: str, action: str) -> Reply:
    say = context.say
    message = N_(
        "Is {name} on {platform} you? Once linked, either account can play your seats, change your settings "
        "and erase your data."
    )
    choices = [
        Choice(say("Yes, that is me"), RunCommand("settings", action), primary=True),
        button(say("No"), "link no"),
    ]
    return Reply([say(message, name=Quoted(name), platform=_platform(account))], keyboard([choices]), secret=True)


async def _show_link(context: Context) -> Reply:
    say = context.say
    _, other = await context.change.accounts(context.user.id)
    message = N_("This account is linked to yours on {platform}. They share their tables, results and settings.")
    return Reply([say(message, platform=_platform(other.id))], one_button(button(say("Unlink"), "unlink")))


async def unlink(context: Context) -> Reply:
    await linking.unlink(context.change, context.user)
    return Reply([context.say("The accounts are apart. Each keeps the seats and results that it had by itself.")])


def _platform(account: str) -> Line:
    return line(platform_of(account).title())
