// Describes the page, and brings the real one into line without disturbing focus or typing.
// Strings only ever become text nodes, so an author's words cannot become markup.

const LIVE = new Set(["value", "checked"]);
const SVG = "http://www.w3.org/2000/svg";

/** `selector` is a tag with optional classes: "button.primary". */
export function h(selector, props, ...children) {
  const [tag, ...classes] = selector.split(".");
  const { key, ...rest } = props ?? {};
  rest.class = [...classes, rest.class].flat().filter(Boolean).join(" ") || null;
  return { tag, key, props: rest, children: flattened(children) };
}

function flattened(children) {
  return children
    .flat(Infinity)
    .filter((child) => child || child === 0)
    .map((child) => (typeof child === "object" ? child : { tag: "#text", text: String(child) }));
}

/** With `keepInput`, fields keep what the user has put in them, which the server has yet to confirm. */
export function patch(parent, children, keepInput = false) {
  const wanted = flattened([children]);
  const spare = [...parent.childNodes];
  const nodes = wanted.map((child) => {
    const index = spare.findIndex((node) => node.described?.tag === child.tag && node.described.key === child.key);
    return index < 0 ? created(child) : spare.splice(index, 1)[0];
  });
  spare.forEach((node) => node.remove());
  const focused = document.activeElement;
  nodes.forEach((node, index) => {
    if (parent.childNodes[index] !== node) {
      const hadFocus = node.contains(focused);
      parent.insertBefore(node, parent.childNodes[index] ?? null);
      if (hadFocus) focused.focus();
    }
    update(node, wanted[index], keepInput);
  });
}

function created({ tag }) {
  if (tag === "#text") return document.createTextNode("");
  const node = ["svg", "path"].includes(tag) ? document.createElementNS(SVG, tag) : document.createElement(tag);
  if (tag === "input" || tag === "textarea") {
    node.addEventListener("input", () => (node.isBeingTyped = !["checkbox", "radio"].includes(node.type)));
    node.addEventListener("blur", () => (node.isBeingTyped = false));
  }
  return node;
}

function update(node, described, keepInput) {
  const before = node.described?.props;
  node.described = described;
  if (described.tag === "#text") {
    if (node.data !== described.text) node.data = described.text;
    return;
  }
  const { props } = described;
  for (const name of new Set([...Object.keys(before ?? {}), ...Object.keys(props)])) {
    const value = props[name];
    if (name.startsWith("on")) node[name] = value;
    else if (LIVE.has(name) || name === "after" || value === before?.[name]) continue;
    else if (name.startsWith("aria-") && value != null) node.setAttribute(name, value);
    else if (value == null || value === false) node.removeAttribute(name);
    else node.setAttribute(name, value === true ? "" : value);
  }
  patch(node, described.children, keepInput);
  for (const name of LIVE) {
    const isUsers = before && (keepInput || node.isBeingTyped);
    if (name in props && !isUsers && (!before || node[name] !== props[name])) node[name] = props[name];
  }
  props.after?.(node, !before);
}
