// Panning and zooming the map, and the row of affordable cities that are off screen.

const PHONE_ZOOM = 0.78;
const SMALLEST_WITH_A_MOUSE = 0.62;
/** Below this a city is too small for a finger, so a tap zooms in. */
const FAR_OUT = 0.6;
const CLOSEST = 1.6;
const ZOOM_STEP = 1.3;
const DRAG_STARTS_AT = 6;
/** The width at which the style sheets leave the phone's layout. */
const TABLET_WIDTH = 700;
/** A zoom within this factor of the whole map's counts as the whole map. */
const ZOOM_TOLERANCE = 1.01;
const LARGEST_WHEEL_DELTA = 30;
const ZOOM_A_WHEEL_DELTA = 0.01;

const hasFingers = matchMedia("(pointer: coarse)");
let zoom = 0;
let wasDragged = false;
let pinch = 0;
let shownLand = "";

const frame = () => document.getElementById("map");
const land = () => frame().firstElementChild;
const isShown = () => frame()?.clientWidth > 0;

function centreOf(element) {
  const box = element.getBoundingClientRect();
  return { x: box.left + box.width / 2, y: box.top + box.height / 2 };
}

function wholeMapZoom() {
  const { width, height } = land().viewBox.baseVal;
  return Math.min(frame().clientWidth / width, frame().clientHeight / height);
}

/** A zoom close enough to hit a city. With a mouse and nothing to click, the whole map. */
function usualZoom() {
  if (hasFingers.matches || innerWidth < TABLET_WIDTH) return Math.max(wholeMapZoom(), PHONE_ZOOM);
  if (land().querySelector(".spot.open")) return Math.max(wholeMapZoom(), SMALLEST_WITH_A_MOUSE);
  return wholeMapZoom();
}

/** Zooms, and keeps what lies under a point of the screen there. */
function zoomTo(wanted, point = centreOf(frame())) {
  const before = land().getBoundingClientRect();
  zoom = Math.max(wholeMapZoom(), Math.min(wanted, CLOSEST));
  land().style.width = `${Math.floor(zoom * land().viewBox.baseVal.width)}px`;
  const after = land().getBoundingClientRect();
  frame().scrollLeft += after.left + ((point.x - before.left) / before.width) * after.width - point.x;
  frame().scrollTop += after.top + ((point.y - before.top) / before.height) * after.height - point.y;
  markOffScreen();
}

function panTo(element, behavior) {
  const from = centreOf(frame());
  const to = centreOf(element);
  frame().scrollBy({ left: to.x - from.x, top: to.y - from.y, behavior });
}

function isInSight(element) {
  const view = frame().getBoundingClientRect();
  const { x, y } = centreOf(element);
  return x > view.left && x < view.right && y > view.top && y < view.bottom;
}

function markOffScreen() {
  if (!isShown()) return;
  const middle = centreOf(frame());
  for (const chip of document.querySelectorAll("[data-pan-to]")) {
    const city = document.getElementById(chip.dataset.panTo);
    const { x, y } = centreOf(city);
    chip.hidden = isInSight(city);
    chip.firstElementChild.style.rotate = `${Math.atan2(y - middle.y, x - middle.x)}rad`;
  }
}

/** Called whenever the screen or the pane has changed. A new question starts at the cheapest city. */
export function showMap(isNewQuestion) {
  if (!isShown()) return;
  if (!land().style.width || land().getAttribute("viewBox") !== shownLand || isNewQuestion) {
    shownLand = land().getAttribute("viewBox");
    zoomTo(usualZoom());
    panTo(land().querySelector(".spot:not(.closed, .full)") ?? land(), "instant");
  }
  markOffScreen();
}

/** Keeps a tapped city in sight, though the sheet may have grown over it. */
export function keepInSight(element) {
  if (isShown() && frame().contains(element)) element.scrollIntoView({ block: "nearest", inline: "nearest" });
}

/** Handles a click that is about the map itself. Returns whether it was one. */
export function clickOnMap(click) {
  const { zoom: how, panTo: city } = click.target.closest("[data-zoom], [data-pan-to]")?.dataset ?? {};
  if (how === "whole") zoomTo(zoom > wholeMapZoom() * ZOOM_TOLERANCE ? 0 : usualZoom());
  else if (how) zoomTo(how === "in" ? zoom * ZOOM_STEP : zoom / ZOOM_STEP);
  else if (city) panTo(document.getElementById(city), "smooth");
  else if (!frame()?.contains(click.target) || !click.detail) return false;
  else if (hasFingers.matches && zoom < FAR_OUT) zoomTo(PHONE_ZOOM, { x: click.clientX, y: click.clientY });
  else return wasDragged;
  return true;
}

function dragWithMouse(down) {
  wasDragged = false;
  if (down.pointerType !== "mouse" || !frame()?.contains(down.target)) return;
  const dragging = new AbortController();
  const { scrollLeft, scrollTop } = frame();
  const follow = (move) => {
    wasDragged ||= Math.hypot(move.clientX - down.clientX, move.clientY - down.clientY) > DRAG_STARTS_AT;
    if (wasDragged) frame().scrollTo(scrollLeft + down.clientX - move.clientX, scrollTop + down.clientY - move.clientY);
  };
  document.addEventListener("pointermove", follow, { signal: dragging.signal });
  document.addEventListener("pointerup", () => dragging.abort(), { signal: dragging.signal });
}

function zoomWithFingers(touch) {
  if (touch.touches.length !== 2 || !frame()?.contains(touch.target)) return;
  if (touch.cancelable) touch.preventDefault();
  const [one, other] = touch.touches;
  const spread = Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);
  const between = { x: (one.clientX + other.clientX) / 2, y: (one.clientY + other.clientY) / 2 };
  if (touch.type === "touchmove" && pinch) zoomTo((zoom * spread) / pinch, between);
  pinch = spread;
}

function zoomWithWheel(wheel) {
  if (!wheel.ctrlKey || !frame()?.contains(wheel.target)) return;
  wheel.preventDefault();
  const delta = Math.max(-LARGEST_WHEEL_DELTA, Math.min(wheel.deltaY, LARGEST_WHEEL_DELTA));
  zoomTo(zoom * Math.exp(-delta * ZOOM_A_WHEEL_DELTA), { x: wheel.clientX, y: wheel.clientY });
}

document.addEventListener("pointerdown", dragWithMouse);
document.addEventListener("touchstart", zoomWithFingers, { passive: false });
document.addEventListener("touchmove", zoomWithFingers, { passive: false });
document.addEventListener("wheel", zoomWithWheel, { passive: false });
document.addEventListener("scroll", (scroll) => scroll.target === frame() && markOffScreen(), true);
window.addEventListener("resize", () => showMap(false));
