"""The round card: a seat's whole round on one private page, with what was played for it and a forecast."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from bot.actions import UseCard
from bot.documents.round_card import PlayedMove, RoundCard
from bot.games import wishes
from bot.games.planning import phase_buttons, with_way_back
from bot.games.presenter import AnyPresenter, Choice, Narrator, Panel
from bot.text import N_, Bold, Line, Quoted, joined, line, paragraphs
from engine.plans.forecast import Forecast, Turn, forecast, forecast_with_coming_lot
from engine.plans.orders import Orders, PhaseOver, new_lots
from engine.plans.round_card import phases_ahead
from engine.plans.wishes import lots_in_reach
from engine.position import Position
from engine.refusals import Refusal
from engine.types import Seat


def note_lines(card: RoundCard) -> list[Line]:
    """A line with the player's own note, if they have left one."""
    return [line("📝 ", Quoted(card.note))] if card.note else []


def say_new_lots(presenter: AnyPresenter, narrator: Narrator[Position], lots: list[int]) -> Line:
    described = narrator.say.clauses(presenter.lot_words.label(narrator, lot) for lot in lots)
    return narrator.say("New since you accepted: {lots}.", lots=described)


def stop_lines(
    presenter: AnyPresenter, narrator: Narrator[Any], seat: Seat, plan: Orders, refusal: Refusal
) -> list[Line]:
    """That a plan has stopped, at which order, and why."""
    phase = narrator.view.phase
    lines = [narrator.say("Your plan did not run.")]
    if phase != "auction":  # there the reason names the lot
        lines += presenter.plan_sections[phase].describe(narrator, seat, plan)[:1]
    return [*lines, *presenter.refuse(narrator, seat, refusal).lines]


@dataclass(frozen=True)
class CardPages:
    """The pages of one seat's card. On them, a `ShowPage` names another of its pages, and a `MakeMove` an edit."""

    presenter: AnyPresenter
    narrator: Narrator[Position]
    seat: Seat
    shown: Orders
    in_force: Orders

    def page(self, address: str) -> Panel:
        """A page for one lot, or for one phase."""
        narrator, seat, words = self.narrator, self.seat, self.presenter.lot_words
        name, _, rest = address.partition(" ")
        phase = "auction" if name == "lot" else name
        if phase not in phases_ahead(narrator.view, seat):
            raise PhaseOver(phase)
        if name == "lot":
            return wishes.limit_page(narrator, seat, self.shown.auction, words, rest)
        show = words.options if phase == "auction" else self.presenter.plan_sections[phase].page
        page = show(narrator, seat, self.shown, rest)
        has_its_own_way_to_ask = phase == narrator.view.SIMULTANEOUS_PHASE
        may_clear = self.shown.covers(phase) and not has_its_own_way_to_ask
        return with_way_back(narrator.say, page, phase, narrator.say("Ask me live") if may_clear else None)

    def first_page(self, stored: RoundCard, *, has_hints: bool, is_edited: bool) -> Panel:
        say, view, seat = self.narrator.say, self.narrator.view, self.seat
        title = line(Bold(str(say("Your round {round}", round=view.round))))
        note = note_lines(stored)
        played = self.played(stored.played)
        if not phases_ahead(view, seat):
            return Panel(paragraphs([title, *note], played, [say("Nothing is left for you to decide this round.")]))
        heading = [title, *self.purpose(stored), *note]
        lines = paragraphs(heading, played, [*self._orders(), self.standing()], self._forecast_lines())

        def button(label: Line, what: str, primary: bool = False) -> Choice:
            return Choice(label, UseCard(view.round, what), primary)

        extras = [button(say("Note…"), "note")]
        if has_hints:
            extras.append(button(say("Hint"), "hint"))
        if is_edited:
            extras.append(button(say("Start again"), "reset"))
        rows = [
            [button(say("Accept"), f"accept {stored.version}", primary=True)] if self.is_waiting else [],
            *wishes.lot_buttons(self.narrator, seat, self.shown.auction, self.presenter.lot_words),
            *phase_buttons(self.presenter.plan_sections, self.narrator, seat),
            extras,
            [button(say("Play live"), "live")],
        ]
        return Panel(lines, rows)

    def purpose(self, stored: RoundCard) -> list[Line]:
        """What a card is for, until its owner has accepted one."""
        if stored.last_accepted is not None:
            return []
        return [self.narrator.say("Decide your round now and I play it for you, so that nobody has to wait.")]

    @cached_property
    def is_waiting(self) -> bool:
        """Whether the card says anything else than the plan in force."""
        ahead = phases_ahead(self.narrator.view, self.seat)
        differs = any(self.sentences(self.shown, it) != self.sentences(self.in_force, it) for it in ahead)
        return differs or bool(self._new_lots)

    @property
    def _new_lots(self) -> list[int]:
        view = self.narrator.view
        return new_lots(view, self.seat, self.in_force.auction, lots_in_reach(view, self.seat))

    def sentences(self, plan: Orders, phase: str) -> list[Line]:
        return self.presenter.plan_sections[phase].describe(self.narrator, self.seat, plan)

    def standing(self) -> Line:
        say, ahead = self.narrator.say, phases_ahead(self.narrator.view, self.seat)
        if not self.is_waiting:
            return say("Accepted, and secret. Each order is played when your turn comes.")
        if any(map(self.in_force.covers, ahead)):
            return say("What is marked ▫ waits until you accept. Your earlier orders hold until then.")
        return say("This card is secret, and nothing on it is played until you accept it.")

    def _orders(self) -> list[Line]:
        """For each phase, a line with the orders that are in force, and one with those that wait to be accepted."""
        lines = []
        for phase in phases_ahead(self.narrator.view, self.seat):
            shown, in_force = self.sentences(self.shown, phase), self.sentences(self.in_force, phase)
            if not shown:
                asked = self.narrator.say("{phase}: ask me live.", phase=self._phase_name(phase))
                lines.append(line("▫ " if self.is_waiting else "✓ ", asked))
                continue
            if shown[0] not in in_force:  # the sentences after the first only add to it
                in_force = []
            settled = [it for it in shown if it in in_force]
            waiting = [it for it in shown if it not in in_force]
            if phase == "auction":
                waiting += self._about_wishes()
            if settled:
                lines.append(line("✓ ", joined(settled)))
            if waiting:
                lines.append(line("▫ ", joined(waiting)))
        return lines

    def _about_wishes(self) -> list[Line]:
        say, order = self.narrator.say, self.shown.auction
        if order.is_suggested and order.openings:
            return [say(self.presenter.lot_words.suggestion)]
        return self.about_new_lots()

    def about_new_lots(self) -> list[Line]:
        return [say_new_lots(self.presenter, self.narrator, self._new_lots)] if self._new_lots else []

    def _phase_name(self, phase: str) -> str:
        return self.presenter.phase_name(self.narrator.say.t, phase)

    @cached_property
    def forecast(self) -> Forecast:
        return forecast(self.presenter.game, self.narrator.view, self.seat, self.shown)

    def assumption(self) -> Line:
        """The forecast's heading, which says what it assumes."""
        say, presenter = self.narrator.say, self.presenter
        if self.forecast.won:
            lot, price = self.forecast.won
            return say(
                "Forecast, if you win {lot} for {price} and the others spend nothing:",
                lot=presenter.lot_name(self.narrator, lot),
                price=presenter.lot_words.amount(self.narrator, price),
            )
        if self.narrator.view.is_ahead(self.seat, "auction"):
            return say("Forecast, if you pay nothing in the auction and the others spend nothing:")
        return say("Forecast, if the others spend nothing:")

    def _forecast_lines(self) -> list[Line]:
        turns = [line("• ", self.say_turn(turn)) for turn in self.forecast.turns]
        return [self.assumption(), *turns, self._say_cash(self.forecast), *self.beside_the_forecast()]

    def _say_cash(self, found: Forecast) -> Line:
        before = self.narrator.view.own_cash(self.seat)
        return self.narrator.say("Your cash goes from {before} to {after}.", before=before, after=found.cash)

    def beside_the_forecast(self) -> list[Line]:
        """What the forecast's moves do not show."""
        say, caveats = self.narrator.say, self.forecast.caveats
        lines = []
        if caveats.unfuelled:
            plants = say.all_of(self.presenter.lot_name(self.narrator, plant) for plant in caveats.unfuelled)
            lines.append(say("⚠ Too little fuel is on sale to run {plants}.", plants=plants))
        if caveats.step:
            lines.append(say("This assumes that Step {step} begins before you build.", step=caveats.step))
        if caveats.may_end:
            lines.append(say("The game may end with this round."))
        return lines if self.forecast.won else [*lines, *self._with_coming_lot()]

    def _with_coming_lot(self) -> list[Line]:
        narrator, presenter = self.narrator, self.presenter
        found = forecast_with_coming_lot(presenter.game, narrator.view, self.seat, self.shown)
        if found is None or found.won is None:
            return []
        lot, price = found.won
        condition = narrator.say(
            "If {lot} comes on offer and you win it for {price}:",
            lot=presenter.lot_name(narrator, lot),
            price=presenter.lot_words.amount(narrator, price),
        )
        return [joined([condition, *map(self.say_turn, found.turns[-1:]), self._say_cash(found)])]

    def say_turn(self, turn: Turn) -> Line:
        say = self.narrator.say
        then: Narrator[Any] = Narrator(say, turn.view, self.narrator.names)
        reason = self.presenter.refuse(then, self.seat, turn.stop).lines[:1] if turn.stop else []
        if turn.move is not None:
            return joined([self.presenter.receipt(then, self.seat, turn.move), *reason])
        phase = self._phase_name(turn.view.phase)
        if reason:
            return say("{phase}: your order would stop. {reason}", phase=phase, reason=reason[0])
        if turn.view.decision == "discard" and self.shown.auction.scrap == "weakest":
            return say("you are asked what to scrap, since fuel is short for a larger plant.")
        return say("{phase}: you are asked live, so it is left out here.", phase=phase)

    def played(self, moves: list[PlayedMove]) -> list[Line]:
        """A paragraph for each round in which the seat's plan has moved."""
        lines = []
        for number in sorted({move.round for move in moves}):
            of_round = [move for move in moves if move.round == number]
            sentences = [*self._auctions_played(of_round), *self._turns_played(of_round)]
            lines.append(joined([self.narrator.say("Played for you in round {round}:", round=number), *sentences]))
        return lines

    def _auctions_played(self, moves: list[PlayedMove]) -> list[Line]:
        narrator, say = self.narrator, self.narrator.say
        player = narrator.name(self.seat)
        passed, sentences = [], []
        for move in moves:
            if move.lot is None:
                continue
            lot = self.presenter.lot_name(narrator, move.lot)
            if move.bid is None:
                passed.append(lot)
                continue
            message = N_("{player} takes {lot} for {bid}.") if move.has_won else N_("{player} bids {bid} for {lot}.")
            sentences.append(
                say(message, player=player, lot=lot, bid=self.presenter.lot_words.amount(narrator, move.bid))
            )
        passes = [say("{player} passes on {lots}.", player=player, lots=say.all_of(passed))] if passed else []
        return [*passes, *sentences]

    def _turns_played(self, moves: list[PlayedMove]) -> list[Line]:
        events = [self.presenter.game.events.load(event) for move in moves for event in move.events]
        return self.presenter.narrate(self.narrator, events)
