"""Keeping track of a chat's prompts, reminders and boards, and tidying away those that are done with."""

from dataclasses import dataclass

from bot.chat import is_direct_channel
from bot.documents.delivery import Delivery, PostedBoard, Prompt
from bot.documents.notices import AboutTable, BoardNotice, CallNotice, Direct, PromptNotice, Reminder
from bot.platforms import Platform

PRIVATE_PROMPTS_KEPT = 30
PRIVATE_BOARDS_KEPT = 90


@dataclass
class Tidier:
    delivery: Delivery
    platform: Platform
    address: str

    def note_sent(self, content: AboutTable, message: str, ask: int | None, running_time: float) -> None:
        delivery = self.delivery
        if isinstance(content, BoardNotice):
            delivery.boards.append(PostedBoard(message=message, table=content.table, board=content.board.id))
            self.platform.remove_replies(self.address)
        elif ask is not None and isinstance(content, Reminder | CallNotice):
            delivery.reminders.append(Prompt(message=message, table=content.table, ask=ask))
        elif ask is not None:
            stays = not isinstance(content, PromptNotice)
            delivery.prompts.append(
                Prompt(message=message, table=content.table, ask=ask, delivered=running_time, stays=stays)
            )
            delivery.latest = message

    def note_sent_in_private(self, content: Direct, message: str) -> None:
        """The private chat keeps one message for each table."""
        delivery = self.delivery
        for prompt in [it for it in delivery.prompts if it.table == content.table]:
            delivery.prompts.remove(prompt)
            self._remove(prompt)
        if not content.is_result:
            delivery.prompts.append(Prompt(message=message, table=content.table, ask=content.ask))
        del delivery.prompts[:-PRIVATE_PROMPTS_KEPT]

    def tidy(self, content: AboutTable) -> None:
        """A message about an ask is kept while that is open. Of several prompts for one ask, only the newest is."""
        delivery = self.delivery
        asked_here = [ask.id for ask in content.asks if ask.seats or ask.kind == "lobby"]
        open_asks = {(content.table, ask) for ask in [*asked_here, content.call]}
        if is_direct_channel(delivery.id):  # it may follow other tables too
            others = [it for it in [*delivery.prompts, *delivery.reminders] if it.table != content.table]
            open_asks |= {(it.table, it.ask) for it in others}
        newest = {(prompt.table, prompt.ask): prompt for prompt in delivery.prompts}
        kept = [prompt for ask, prompt in newest.items() if ask in open_asks]
        reminders = [it for it in delivery.reminders if (it.table, it.ask) in open_asks]
        for prompt in [*delivery.prompts, *delivery.reminders]:
            if prompt not in kept and prompt not in reminders:
                self._remove(prompt)
        delivery.prompts = kept
        delivery.reminders = reminders
        self._tidy_boards(content)

    def _tidy_boards(self, content: AboutTable) -> None:
        """A board whose phase was taken back goes. One that the table has merely forgotten stays as it is."""
        own = [posted for posted in self.delivery.boards if posted.table == content.table]
        for posted in own:
            if content.boards and posted.board > content.boards[0] and posted.board not in content.boards:
                self.platform.remove(self.address, posted.message)
        kept = [posted for posted in own if posted.board in content.boards]
        if is_direct_channel(self.delivery.id):
            kept = [*(posted for posted in self.delivery.boards if posted not in own), *kept][-PRIVATE_BOARDS_KEPT:]
        self.delivery.boards = kept

    def _remove(self, prompt: Prompt) -> None:
        remove = self.platform.remove_buttons if prompt.stays else self.platform.remove
        remove(self.address, prompt.message)
