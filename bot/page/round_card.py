"""The round card on the board page: a row for each phase, the lots as tiles, and the forecast in the sheet."""

import re
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property

from bot.actions import EditCard, MakeMove, ShowPage, UseCard
from bot.games.drafts import figure
from bot.games.presenter import Choice, Panel
from bot.games.round_card import CardPages, note_lines
from bot.page.context import PageContext, changing, controls, texts
from bot.screens import Card, CardRow, Piece
from bot.sheets import Control, Figure, Sheet, Tap
from bot.tables import orders
from bot.text import Line
from engine.plans.round_card import phases_ahead
from engine.plans.wishes import lots_in_reach, wishes_in_reach
from engine.refusals import Refusal
from engine.types import Seat
from render import areas
from render.punctuation import spaced


@dataclass
class OpenCard:
    context: PageContext
    seat: Seat
    pages: CardPages

    @classmethod
    def of(cls, context: PageContext, seat: Seat) -> "OpenCard":
        """The seat's card, filled in. The caller must commit that, since only what was shown can be accepted."""
        play = context.play
        shown = orders.open_card(play, seat)
        return cls(context, seat, CardPages(context.presenter, context.own_narrator, seat, shown, play.plan(seat)))

    @property
    def _phases(self) -> list[str]:
        return phases_ahead(self.pages.narrator.view, self.seat)

    @cached_property
    def _open_page(self) -> Panel | None:
        """The card's page that the visitor has opened, if it still fits."""
        if address := self.context.look.card:
            with suppress(Refusal):
                return self.pages.page(address)
        return None

    def card(self) -> Card:
        context, say = self.context, self.context.say
        if panel := self._open_page:
            return Card(note=spaced(texts(panel.lines)), choices=controls(panel.rows, self._tap_for))
        stored = context.table.card_of(self.seat)
        lines = texts([*note_lines(stored), *self.pages.played(stored.played)])
        if not self._phases:
            return Card(note=str(say("Nothing is left for you to decide this round.")), lines=lines)
        extras = [self._using(say("Start again"), "reset")] if orders.is_edited(context.play, self.seat) else []
        rows = [self._row(phase) for phase in self._phases]
        note = spaced(texts([*self.pages.purpose(stored), self.pages.standing()]))
        lines = [*texts(self.pages.beside_the_forecast()), *lines]
        return Card(note=note, rows=rows, lots=self._lots, lines=lines, choices=[extras])

    def _tap_for(self, choice: Choice) -> Tap | None:
        context = self.context
        match choice.action:
            case ShowPage(page) if page.startswith("lot "):
                return Tap({"limit": page.split()[1]})
            case ShowPage(page):
                return Tap({"card": page})
            case MakeMove(code):
                order = context.presenter.expand_code(self.pages.narrator.view, code)
                if orders.could_work(context.play, self.seat, self.pages.shown, order):
                    return context.pressing(EditCard(context.play.state.round, code))
        return None

    def _using(self, label: Line, what: str) -> Control:
        return Control(str(label), self.context.pressing(UseCard(self.context.play.state.round, what)))

    def _row(self, phase: str) -> CardRow:
        pages, say = self.pages, self.context.say
        name = self.context.presenter.phase_name(say.t, phase)
        sentences = pages.sentences(pages.shown, phase) or [say("Ask me live")]
        if phase == "auction" and wishes_in_reach(pages.narrator.view, self.seat, pages.shown.auction):
            sentences = [say("Your wishes are numbered, best first."), *sentences[1:]]  # the first lists them
        new_lots = pages.about_new_lots() if phase == "auction" else []
        is_changed = pages.sentences(pages.shown, phase) != pages.sentences(pages.in_force, phase)
        has_earlier_orders = any(map(pages.in_force.covers, self._phases))
        mark = "▫ " if has_earlier_orders and (is_changed or new_lots) else ""
        leading_name = rf"^{re.escape(name)}[:：] ?"  # the row's title says it already
        ordered = [re.sub(leading_name, "", text) for text in texts([*new_lots, *sentences])]
        turns = [turn for turn in pages.forecast.turns if turn.view.phase == phase and (turn.move or turn.stop)]
        amount = self._cash_by_phase[phase]
        lines = [*ordered, *(f"→ {pages.say_turn(turn)}" for turn in turns)]
        return CardRow(mark + name, lines, Tap({"card": phase}), _signed(amount) if amount else "")

    @cached_property
    def _cash_by_phase(self) -> Counter[str]:
        """What each phase adds to the seat's cash, by the forecast."""
        found = self.pages.forecast
        phase = "auction"
        cash = self.pages.narrator.view.own_cash(self.seat)
        changes: Counter[str] = Counter()
        for turn in found.turns:
            changes[phase] += turn.view.own_cash(self.seat) - cash
            phase, cash = turn.view.phase, turn.view.own_cash(self.seat)
        changes[phase] += found.cash - cash
        return changes

    @cached_property
    def _lots(self) -> list[tuple[Piece, Control]]:
        say, narrator, order = self.context.say, self.pages.narrator, self.pages.shown.auction
        wished = wishes_in_reach(narrator.view, self.seat, order)
        lots = []
        for lot in lots_in_reach(narrator.view, self.seat):
            limit = order.limits.get(lot)
            if lot not in wished:
                label = say("Pass")
            else:
                label = say("Ask me live") if limit is None else say("Up to {most}", most=limit)
            place = str(wished.index(lot) + 1) if lot in wished else ""
            piece = Piece(areas.lot(lot), str(self.context.presenter.lot_words.label(narrator, lot)))
            lots.append((piece, Control(str(label), Tap({"limit": str(lot)}), lot in wished, note=place)))
        return lots

    def sheet(self) -> Sheet:
        context, say, pages = self.context, self.context.say, self.pages
        close = changing(say("Back"), card=None)
        if not self._phases:
            return Sheet(title=str(say("My round")), other=close)
        changes = self._cash_by_phase.values()
        version = context.table.card_of(self.seat).version
        sheet = Sheet(
            title=str(say("Your round {round}", round=context.play.state.round)),
            note=str(pages.assumption()),
            figures=[
                figure(say("Cash"), pages.narrator.view.own_cash(self.seat)),
                Figure(str(say("Costs")), _signed(sum(it for it in changes if it < 0))),
                Figure(str(say("Income")), _signed(sum(it for it in changes if it > 0))),
                figure(say("Afterwards"), pages.forecast.cash),
            ],
            tools=[self._using(say("Hint"), "hint")] if context.table.hints else [],
            other=self._using(say("Play live"), "live"),
            main=self._using(say("Accept this plan"), f"accept {version}") if pages.is_waiting else None,
        )
        phase, _, _ = (context.look.card or "").partition(" ")
        if self._open_page is None or phase not in self._phases:
            return sheet
        # The sheet stays in sight however far a page's buttons are scrolled, so it says what they would change.
        chosen = pages.sentences(pages.shown, phase) or [say("Ask me live")]
        return replace(sheet, title=context.presenter.phase_name(say.t, phase), note=str(chosen[0]), figures=[])


def _signed(amount: int) -> str:
    return f"{amount:+}".replace("-", "−") if amount else "0"
