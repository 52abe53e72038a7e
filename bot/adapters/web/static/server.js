// Talking to the bot: who we are, fetching screens with their pictures, and hearing of changes.

const PICTURES_KEPT = 12;
/** The bot says something every 20 seconds, so a longer silence means that the connection is dead. */
const LONGEST_SILENCE = 30_000;
/** The pause before listening again doubles after each failure, and grows by this many milliseconds. */
const SHORTEST_PAUSE = 250;
const LONGEST_PAUSE = 5000;

const entry = document.body.dataset.entry;
const pictures = new Map();
let token = "";

/** The bot's own no, in words. Any other failure is a lost connection. */
export class Refusal extends Error {
  constructor(status, text) {
    super(text);
    this.isFinal = status === 403;
    this.mayBeTheLook = status === 400 || status === 500;
  }
}

async function request(path, options) {
  const response = await fetch(path, { ...options, headers: { Authorization: `Bearer ${token}` } });
  if (response.ok) return response;
  if (response.headers.get("Content-Type")?.startsWith("text/plain")) {
    throw new Refusal(response.status, await response.text());
  }
  throw new Error(response.statusText);
}

/** A browser may forbid storage, as in another site's frame. The page then works until it is reloaded. */
export function browserStorage(name) {
  try {
    return window[name];
  } catch {
    return null;
  }
}

/** Finds the link's token. Returns whether it is another than this tab had before. */
export async function signIn() {
  const storage = browserStorage(entry === "local" ? "localStorage" : "sessionStorage");
  const former = storage?.getItem("token");
  if (entry === "telegram") {
    token = await tokenFromTelegram();
  } else {
    token = location.hash.slice(1) || former || "";
    history.replaceState(null, "", location.pathname); // or sharing this page would share the seat
  }
  storage?.setItem("token", token);
  return token !== former;
}

async function tokenFromTelegram() {
  const body = JSON.stringify({
    init_data: new URLSearchParams(location.hash.slice(1)).get("tgWebAppData") ?? "",
    table: new URLSearchParams(location.search).get("table") ?? "",
  });
  return (await request("telegram", { method: "POST", body })).text();
}

/** A screen as an element, with its pictures ready to show. */
export async function fetchScreen(asked, signal) {
  const body = JSON.stringify({ ...asked, pictures: [...pictures.keys()] });
  const fetching = new AbortController();
  for (const reason of [signal, AbortSignal.timeout(LONGEST_SILENCE)]) {
    reason?.addEventListener("abort", () => fetching.abort());
  }
  const response = await request("screen", { method: "POST", body, signal: fetching.signal });
  const template = document.createElement("template");
  if (response.headers.get("Content-Type").startsWith("multipart")) {
    const parts = await response.formData();
    await Promise.all(parts.getAll("picture").map(keepPicture));
    template.innerHTML = parts.get("screen");
  } else {
    template.innerHTML = await response.text();
  }
  signal?.throwIfAborted();
  for (const image of template.content.querySelectorAll("[data-picture]")) {
    image.setAttribute("href", usePicture(image.dataset.picture));
  }
  for (const [id, picture] of [...pictures].slice(0, -PICTURES_KEPT)) {
    URL.revokeObjectURL(picture.src);
    pictures.delete(id);
  }
  return template.content.firstElementChild;
}

async function keepPicture(file) {
  const picture = new Image();
  picture.src = URL.createObjectURL(file);
  await new Promise((resolve) => {
    picture.onload = picture.onerror = resolve;
  });
  pictures.set(file.name, picture);
}

function usePicture(id) {
  const picture = pictures.get(id);
  pictures.delete(id);
  pictures.set(id, picture);
  return picture.src;
}

/** Reports the table's version as it changes, and each failure. A hidden tab does not listen. */
export async function listen(onVersion, onFailure) {
  let pause = 0;
  for (;;) {
    while (document.hidden) await nextEvent(document, "visibilitychange");
    try {
      await readChanges((version) => {
        pause = 0;
        onVersion(version);
      });
    } catch (failure) {
      if (document.hidden) continue;
      onFailure(failure);
      if (failure.isFinal) return;
    }
    pause = Math.min(2 * pause + SHORTEST_PAUSE, LONGEST_PAUSE);
    await nextEvent(window, "online", pause);
  }
}

async function readChanges(onVersion) {
  const connection = new AbortController();
  const hangUp = () => connection.abort();
  let silence = setTimeout(hangUp, LONGEST_SILENCE);
  document.addEventListener("visibilitychange", hangUp, { signal: connection.signal });
  window.addEventListener("offline", hangUp, { signal: connection.signal });
  try {
    const response = await request("changes", { signal: connection.signal });
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    let unread = "";
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      clearTimeout(silence);
      silence = setTimeout(hangUp, LONGEST_SILENCE);
      const events = (unread + chunk.value).split("\n\n");
      unread = events.pop();
      if (events.length) onVersion(events.at(-1).replace("data: ", ""));
    }
  } finally {
    clearTimeout(silence);
    hangUp();
  }
}

/** Waits for an event, but at most so many milliseconds if they are given. */
export function nextEvent(target, name, atMost) {
  const signal = atMost ? AbortSignal.timeout(atMost) : undefined;
  return new Promise((resolve) => {
    target.addEventListener(name, resolve, { once: true, signal });
    signal?.addEventListener("abort", resolve);
  });
}
