// Describes elements with `h`, and brings the page into line with a description through `patch`.
// Elements that stay are kept, so they keep their focus and do not replay their animations.

/**
 * Props are attributes, with three exceptions. `key` tells an element from its siblings, `vars`
 * sets CSS custom properties, and a function is kept for `handlerOf`.
 * @typedef {Record<string, any>} Props
 * @typedef {{tag: string, props: Props, children: (Description | string)[]}} Description
 * @typedef {Description | string | number | false | null | undefined} Child
 */

const SVG = "http://www.w3.org/2000/svg";

/** @type {WeakMap<Node, Description>} */
const drawn = new WeakMap();

/**
 * A string child is always text, and never markup.
 * @param {string} selector A tag with its classes, such as `button.large`.
 * @param {Props} [props]
 * @param {...(Child | Child[])} children
 * @returns {Description}
 */
export function h(selector, props = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const name = [...classes, props.class].flat().filter(Boolean).join(" ");
  return {
    tag,
    // Without a key of its own, an element is known by its tag and its fixed classes.
    props: { ...props, key: `${selector} ${props.key}`, class: name || null },
    children: children
      .flat()
      .filter((child) => child || child === 0)
      .map((child) => (child && typeof child === "object" ? child : String(child))),
  };
}

/**
 * What is added to an element that was already there gets `data-new`, which starts animations.
 * @param {Element} parent
 * @param {(Description | string)[]} children
 * @param {boolean} [wasThere]
 */
export function patch(parent, children, wasThere = true) {
  const spare = [...parent.childNodes];
  const kept = children.map((child) => {
    const key = typeof child === "string" ? undefined : child.props.key;
    const index = spare.findIndex((node) => drawn.get(node)?.props.key === key);
    return index < 0 ? null : spare.splice(index, 1)[0];
  });
  for (const node of spare) node.remove();
  children.forEach((child, index) => {
    const node = kept[index] ?? create(parent, child, wasThere);
    if (typeof child !== "string") update(/** @type {HTMLElement} */ (node), child);
    else if (node.nodeValue !== child) node.nodeValue = child;
    const inItsPlace = parent.childNodes[index] ?? null;
    if (node !== inItsPlace) parent.insertBefore(node, inItsPlace);
  });
}

/**
 * @param {Element | null} element
 * @param {string} name
 * @returns {((...args: any[]) => any) | undefined}
 */
export function handlerOf(element, name) {
  return (element && drawn.get(element)?.props[name]) || undefined;
}

/**
 * @param {Element} parent
 * @param {Description | string} child
 * @param {boolean} isNew
 */
function create(parent, child, isNew) {
  if (typeof child === "string") return document.createTextNode(child);
  const element =
    child.tag === "svg" || parent.namespaceURI === SVG
      ? document.createElementNS(SVG, child.tag)
      : document.createElement(child.tag);
  element.toggleAttribute("data-new", isNew);
  return element;
}

/**
 * @param {HTMLElement} element
 * @param {Description} description
 */
function update(element, description) {
  const before = drawn.get(element);
  if (before === description) return;
  drawn.set(element, description);
  for (const name of Object.keys({ ...before?.props, ...description.props })) {
    const value = description.props[name];
    if (name === "key" || typeof value === "function" || value === before?.props[name]) continue;
    if (name === "vars") {
      for (const each in value) element.style.setProperty(`--${each}`, value[each]);
    } else if (value == null || (value === false && !name.startsWith("aria-"))) {
      element.removeAttribute(name);
    } else {
      element.setAttribute(name, String(value));
    }
  }
  patch(element, description.children, before !== undefined);
}
