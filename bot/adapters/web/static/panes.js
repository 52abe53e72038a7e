// Which pane is in front on a phone, and bringing the part that a question is about into sight.

import { showMap } from "./map.js";

/** The page of the round card that was last shown. Another opens at its top. */
let cardPage = null;

export function showPane(name) {
  document.body.dataset.front = name;
  for (const tab of document.querySelectorAll(".tabs button")) {
    tab.setAttribute("aria-current", tab.dataset.pane === name);
  }
  showMap(false);
}

/** After a new screen: stay where the visitor is, unless they are asked something new or their pane has gone. */
export function followScreen(screen, isNewQuestion) {
  const section = screen.querySelector(`[data-section="${CSS.escape(screen.dataset.focus)}"]`);
  const front = screen.querySelector(`[data-pane-name="${document.body.dataset.front}"]`);
  const hasGone = !front || front.matches(".round:not(.is-open)");
  const card = screen.querySelector(".round.is-open");
  if (card) {
    showPane("round");
    if (card.dataset.page !== cardPage) card.scrollTop = 0;
    cardPage = card.dataset.page;
  } else if (section && (isNewQuestion || hasGone)) {
    const pane = section.closest(".pane");
    showPane(pane.dataset.paneName);
    const startsAbove = section.offsetTop < pane.scrollTop;
    const endsBelow = section.offsetTop + section.offsetHeight > pane.scrollTop + pane.clientHeight;
    if (startsAbove || endsBelow) pane.scrollTop = section.offsetTop;
    showMap(pane.matches(".map"));
  } else {
    showPane(hasGone ? "first" : front.dataset.paneName);
  }
}
