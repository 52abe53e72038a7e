// Brings the page in line with a new screen. What has not changed stays, with its focus and its scrolling.

/** Attributes that the visitor or the script sets, and no screen does. */
const OWN_ATTRIBUTES = ["open", "style"];

export function morph(old, fresh) {
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return;
  }
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name) && !OWN_ATTRIBUTES.includes(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  if (old.type === "range" && !old.matches(":active")) old.value = fresh.getAttribute("value");
  morphChildren(old, fresh);
}

function morphChildren(old, fresh) {
  const byId = new Map([...old.children].filter((child) => child.id).map((child) => [child.id, child]));
  const staying = new Set([...fresh.children].map((child) => child.id));
  for (const [id, child] of byId) {
    if (!staying.has(id)) child.remove();
  }
  let next = old.firstChild;
  for (const child of [...fresh.childNodes]) {
    const match = child.id ? byId.get(child.id) : next && !next.id && next;
    if (match?.nodeName !== child.nodeName) {
      old.insertBefore(child, next);
      continue;
    }
    while (child.id && next !== match && !next.id) next = removed(next);
    if (match === next) next = next.nextSibling;
    else old.insertBefore(match, next);
    morph(match, child);
  }
  while (next) next = removed(next);
}

function removed(node) {
  const following = node.nextSibling;
  node.remove();
  return following;
}
