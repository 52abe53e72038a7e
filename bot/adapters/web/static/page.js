// The board page. Every control carries the look that it leads to, or a press, and the bot answers with a screen.

import { clickOnMap, keepInSight } from "./map.js";
import { morph } from "./morph.js";
import { followScreen, showPane } from "./panes.js";
import { browserStorage, fetchScreen, listen, nextEvent, Refusal, signIn } from "./server.js";

/** For so many milliseconds after its action has changed, the gold button takes no tap. */
const SETTLING = 400;
/** The same where a tap is likely: somebody else's move has changed a draft, or the game has ended. */
const LONG_SETTLING = 1500;
const RETRY_DELAY = 2000;
const SLIDER_VALUE = "~";

const screen = document.getElementById("screen");
const notice = document.getElementById("notice");
const storage = browserStorage("sessionStorage");
let look = {};
let question = null;
/** What the visitor's own request under way is: "drafting" or "sending". */
let busy = "";
/** Stops the refresh that is under way, if one is. */
let refreshing = null;
/** What was tapped meanwhile. It is tapped again on the next screen, where its control has the draft so far. */
const waitingTaps = [];
let announcedVersion = null;
let isOffline = false;
let settling = null;

const goldButton = () => document.getElementById("main");
const goldAction = () => goldButton()?.dataset.press ?? goldButton()?.dataset.look;
const isTappable = (element) => element?.isConnected && element.getAttribute("aria-disabled") !== "true";

function showState() {
  document.body.dataset.state = isOffline ? "offline" : busy;
  if (goldAction()) {
    goldButton().setAttribute("aria-disabled", isOffline || Boolean(busy) || settling !== null);
  }
}

function showFailure(failure) {
  isOffline = true;
  notice.textContent = failure instanceof Refusal ? failure.message : document.body.dataset.offline;
  notice.hidden = false;
  screen.hidden = Boolean(failure.isFinal);
  showState();
}

/** Shows a new screen. Its cause is a "tap" on a control, a "press" of one, or a "change" at the table. */
function show(fresh, cause, control) {
  const actionBefore = goldAction();
  const wasDrafting = cause === "change" && Boolean(look.draft ?? look.limit);
  const focused = document.activeElement;
  if (cause === "change") keepMessage(fresh);
  morph(screen, fresh);
  for (const waiting of waitingTaps) {
    if (waiting.control.type === "range") waiting.control.value = waiting.value;
  }
  look = JSON.parse(screen.dataset.currentLook);
  storage?.setItem("look", screen.dataset.currentLook);
  document.title = screen.dataset.title;
  document.documentElement.lang = screen.lang;
  isOffline = false;
  notice.hidden = true;

  const shownQuestion = `${screen.dataset.question} ${look.person}`;
  const isFromReview = Boolean(control?.matches(".decision"));
  const isNewQuestion = Boolean(screen.dataset.focus) && (shownQuestion !== question || isFromReview);
  if (isNewQuestion) question = shownQuestion;
  followScreen(screen, isNewQuestion && !control?.closest(".tabs"));
  if (isNewQuestion || cause === "press" || control?.matches(".dear, .closed, .full")) {
    document.getElementById("sheet-body")?.scrollTo(0, 0);
  }
  if ((cause !== "tap" || control?.id === "main") && goldAction() !== actionBefore) {
    settle(wasDrafting || screen.matches(".has-result") ? LONG_SETTLING : SETTLING);
  }
  if (focused !== document.body && document.activeElement !== focused) {
    (document.getElementById(focused.id) ?? document.getElementById("sheet"))?.focus({ preventScroll: true });
  }
  speak();
}

function settle(milliseconds) {
  clearTimeout(settling);
  settling = setTimeout(() => {
    settling = null;
    showState();
  }, milliseconds);
}

/** The answer to the last press outlasts other people's moves, until the question changes. */
function keepMessage(fresh) {
  const message = document.getElementById("message");
  const isSameQuestion = ["topic", "question"].every((name) => fresh.dataset[name] === screen.dataset[name]);
  if (message && isSameQuestion) fresh.querySelector("#message")?.replaceWith(message.cloneNode(true));
}

function speak() {
  const parts = screen.querySelectorAll("#message, .news, #question, .sheet .warning, #main .label");
  const texts = [...new Set([...parts].map((part) => part.textContent.trim()))].filter(Boolean);
  const text = texts.map((part) => (/[.!?。！？]$/.test(part) ? part : `${part}.`)).join(" ");
  const spoken = document.getElementById("spoken");
  if (spoken.textContent !== text) spoken.textContent = text;
}

async function ask(asked, control) {
  refreshing?.abort();
  busy = asked.press ? "sending" : "drafting";
  showState();
  try {
    show(await fetchScreen(asked), asked.press ? "press" : "tap", control);
    keepInSight(control);
    if (asked.name) document.getElementById("name")?.setRangeText("", 0, asked.name.length);
  } catch (failure) {
    look = asked.look; // the draft is kept, and priced once the bot answers again
    waitingTaps.length = 0;
    fail(failure);
  }
  busy = "";
  showState();
  while (waitingTaps.length && !busy) {
    const { control: tapped, value } = waitingTaps.shift();
    tap(tapped.id ? document.getElementById(tapped.id) : tapped, value);
  }
  if (announcedVersion !== null) catchUp();
}

function fail(failure) {
  if (failure.mayBeTheLook) look = {};
  showFailure(failure);
  if (!failure.isFinal) setTimeout(() => isOffline && catchUp(), RETRY_DELAY);
}

/** Fetches the screen again if the table has changed, or the connection was lost. */
async function catchUp() {
  if (busy || refreshing) return;
  const isCurrent = announcedVersion === screen.dataset.version && !isOffline;
  announcedVersion = null;
  if (isCurrent) return;
  refreshing = new AbortController();
  const { signal } = refreshing;
  try {
    show(await fetchScreen({ look }, signal), "change");
  } catch (failure) {
    if (!signal.aborted) fail(failure);
  }
  refreshing = null;
  showState();
  if (announcedVersion !== null) catchUp();
}

function tap(control, value = "") {
  if (!isTappable(control)) return;
  const { pane, press, look: next } = control.dataset;
  if (pane) showPane(pane);
  if (isOffline || (!press && !next)) return;
  if (busy) {
    if (control.type === "range" && waitingTaps.at(-1)?.control === control) waitingTaps.pop();
    if (busy === "drafting" && !press && (control.id || pane)) waitingTaps.push({ control, value });
  } else if (press) {
    const field = "takesName" in control.dataset ? document.getElementById("name") : null;
    if (!field || field.reportValidity()) ask({ look, press, name: field?.value ?? "" }, control);
  } else {
    ask({ look: JSON.parse(next.replace(SLIDER_VALUE, value)) }, control);
  }
}

document.addEventListener("click", (click) => {
  if (clickOnMap(click)) return;
  const control = click.target.closest("button, [role=button]");
  if (control?.matches("[data-fold]")) document.body.toggleAttribute("data-unfolded");
  else if (control?.matches("[data-skip]")) document.getElementById("sheet").focus();
  else tap(control);
});
document.addEventListener("keydown", (key) => {
  const isOnSpot = key.target.matches("[role=button]") && ["Enter", " "].includes(key.key);
  const takingName = document.querySelectorAll("[data-takes-name]");
  if (isOnSpot || (key.repeat && key.target === goldButton())) key.preventDefault();
  if (isOnSpot) tap(key.target);
  if (key.key === "Enter" && key.target.id === "name" && takingName.length === 1) tap(takingName[0]);
});
document.addEventListener("input", ({ target }) => {
  if (isOffline && target.type === "range") target.value = target.defaultValue;
  if (target.dataset.shownIn) document.getElementById(target.dataset.shownIn).textContent = target.value;
});
document.addEventListener("change", ({ target }) => {
  if (target.type === "range") tap(target, target.value);
});
// A lesson that opens at the foot of the sheet would be hidden behind its buttons.
document.addEventListener("toggle", ({ target }) => target.open && target.scrollIntoView({ block: "nearest" }), true);
window.addEventListener("hashchange", () => location.reload());

function fillTelegramWindow() {
  const app = window.Telegram?.WebApp;
  app?.ready();
  app?.expand();
  app?.disableVerticalSwipes(); // or panning the map would close the page
}

async function start() {
  try {
    const isNewLink = await signIn();
    if (!isNewLink) look = JSON.parse(storage?.getItem("look") ?? "{}");
  } catch (failure) {
    showFailure(failure);
    if (!failure.isFinal) nextEvent(window, "online", RETRY_DELAY).then(start);
    return;
  }
  catchUp();
  listen((version) => {
    announcedVersion = version;
    catchUp();
  }, showFailure);
}

fillTelegramWindow();
document.getElementById("telegram")?.addEventListener("load", fillTelegramWindow);
start();
