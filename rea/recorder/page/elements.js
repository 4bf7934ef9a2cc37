// Making elements. Strings always become text, never markup.

export const $ = (id) => document.getElementById(id);

export function make(tag, className, ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children.filter(Boolean));
  return element;
}

const filledWith = new WeakMap();

// Leaves an element alone while its data is the same, so that selections and clicks survive.
export function fill(element, data, children) {
  const key = JSON.stringify(data);
  if (filledWith.get(element) === key) return false;
  filledWith.set(element, key);
  element.replaceChildren(...children().filter(Boolean));
  return true;
}

export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
