// Builds elements. Strings always become text nodes, never markup.

/**
 * h("a.link", {href}, "text") makes an HTML element. Attributes that are
 * false or absent are left out, and "onclick" and its like add listeners.
 * Children may be nested in arrays; false, absent and empty ones are left out.
 */
export function h(selector, ...rest) {
  const [tag, ...classes] = selector.split(".");
  return fill(document.createElement(tag), classes, rest);
}

/** svg is h for the elements of a drawing. */
export function svg(selector, ...rest) {
  const [tag, ...classes] = selector.split(".");
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), classes, rest);
}

/** show replaces an element's children, by the rules of h. */
export function show(element, ...children) {
  element.replaceChildren(...present(children));
}

function fill(element, classes, rest) {
  element.classList.add(...classes);
  const attributes = rest[0]?.constructor === Object ? rest.shift() : {};
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value !== false && value != null) element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...present(rest));
  return element;
}

function present(children) {
  return children.flat(Infinity).filter((child) => child != null && child !== false && child !== "");
}
