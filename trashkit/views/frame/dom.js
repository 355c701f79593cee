// Views describe their elements, and `patch` changes only what differs. So focus, a finger that
// is still down and a running animation all survive a move. Text only ever goes in as text.

/**
 * @typedef {Record<string, any>} Props Attributes, and also: `key`; `svg` for a picture's
 *   text; `tap`; `repeats` to allow double taps; `unmanaged` to leave the children alone.
 * @typedef {{tag: string, props: Props, children: Described[]}} Described
 * @typedef {Described | string | number | null | undefined | false} OneChild
 * @typedef {OneChild | OneChild[]} Child
 */

const DOUBLE_TAP_MS = 400;
const FINGER_PX = 24;
const NOT_ATTRIBUTES = new Set(["key", "svg", "tap", "repeats", "text", "unmanaged"]);

/** @type {WeakMap<Node, {key: string, props: Props}>} */
const drawn = new WeakMap();
/** @type {Map<string, Element>} */
const parsed = new Map();
let lastTap = { x: 0, y: 0, timeStamp: Number.NEGATIVE_INFINITY };

/**
 * @param {string} tag
 * @param {Props} props
 * @param {...Child} children
 * @returns {Described}
 */
export function h(tag, props, ...children) {
  return {
    tag,
    props,
    children: children
      .flat()
      .flatMap((child) => (child || child === 0 ? [child] : []))
      .map((child) => (typeof child === "object" ? child : h("#text", { text: `${child}` }))),
  };
}

/**
 * @param {Element} parent
 * @param {Described[]} children
 */
export function patch(parent, children) {
  /** @type {Record<string, number>} */
  const seen = {};
  const keys = children.map(({ tag, props }) => {
    const kind = `${tag} ${props.key ?? props.class ?? ""}`;
    seen[kind] = (seen[kind] ?? 0) + 1;
    return `${kind} ${seen[kind]}`;
  });
  /** @type {Map<string, ChildNode>} */
  const kept = new Map();
  for (const node of [...parent.childNodes]) {
    const key = drawn.get(node)?.key ?? "";
    if (keys.includes(key)) kept.set(key, node);
    else node.remove();
  }
  children.forEach((child, index) => {
    const node = kept.get(keys[index]) ?? create(child);
    update(node, child, keys[index]);
    if (parent.childNodes[index] !== node) parent.insertBefore(node, parent.childNodes[index]);
  });
}

/** @param {Described} described */
function create({ tag }) {
  if (tag === "#text") return document.createTextNode("");
  const element = document.createElement(tag);
  if (element instanceof HTMLButtonElement) {
    // Or one in a form would submit it.
    element.type = "button";
    listenForTaps(element);
  }
  return element;
}

/**
 * @param {Node} node
 * @param {Described} described
 * @param {string} key
 */
function update(node, { props, children }, key) {
  const before = drawn.get(node)?.props ?? {};
  drawn.set(node, { key, props });
  if (!(node instanceof HTMLElement)) {
    if (props.text !== before.text) node.textContent = props.text;
    return;
  }
  for (const name of Object.keys({ ...before, ...props })) {
    const value = props[name];
    if (NOT_ATTRIBUTES.has(name) || value === before[name]) continue;
    const absent = value == null || (value === false && !name.startsWith("aria-"));
    if (absent) node.removeAttribute(name);
    else node.setAttribute(name, value);
  }
  if (props.unmanaged) return;
  if (!props.svg) patch(node, children);
  else if (props.svg !== before.svg) node.replaceChildren(svgElement(props.svg));
}

/**
 * Art with lettering becomes an image, so that the lettering is not taken for a button's label.
 * The rest goes inline, where an icon takes the colour of its button.
 * @param {string} text
 */
export function svgElement(text) {
  if (text.includes("<text")) {
    const src = `data:image/svg+xml,${encodeURIComponent(text)}`;
    return Object.assign(new Image(), { src, alt: "", draggable: false, decoding: "sync" });
  }
  const svg =
    parsed.get(text) ?? new DOMParser().parseFromString(text, "image/svg+xml").documentElement;
  parsed.set(text, svg);
  return document.importNode(svg, true);
}

/**
 * Browsers send no click while a second finger is down, so children who share a screen are
 * heard through pointer events.
 * @param {HTMLElement} button
 */
function listenForTaps(button) {
  let tappedAt = Number.NEGATIVE_INFINITY;
  let touchedAt = Number.NEGATIVE_INFINITY;
  /** @param {MouseEvent} event */
  const tap = ({ timeStamp, clientX: x, clientY: y, detail, type }) => {
    const props = drawn.get(button)?.props;
    // A double tap's second half may land on a new button that has taken this one's place.
    const pointed = type === "pointerup" || detail > 0;
    const samePlace = pointed && Math.hypot(x - lastTap.x, y - lastTap.y) < FINGER_PX;
    const previous = samePlace ? lastTap.timeStamp : tappedAt;
    if (timeStamp - previous < DOUBLE_TAP_MS && !props?.repeats) return;
    tappedAt = timeStamp;
    if (pointed) lastTap = { x, y, timeStamp };
    // A click would have ended the typing in a field, which is when the field reports it.
    const typedIn = document.activeElement;
    if (pointed && typedIn instanceof HTMLElement && typedIn.matches("input, textarea"))
      typedIn.blur();
    props?.tap?.();
  };
  button.addEventListener("pointerup", (event) => {
    if (event.pointerType !== "touch") return;
    touchedAt = event.timeStamp;
    // A finger's events go to where it came down, however far it has slid since.
    const { left, right, top, bottom } = button.getBoundingClientRect();
    const { clientX: x, clientY: y } = event;
    if (Math.max(left - x, x - right, top - y, y - bottom) < FINGER_PX / 2) tap(event);
  });
  // The click that follows a touch would land on whatever has replaced this button.
  button.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());
  button.addEventListener("click", (event) => {
    if (event.timeStamp - touchedAt > DOUBLE_TAP_MS) tap(event);
  });
}
