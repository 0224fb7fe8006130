export type Child = Node | string | false | undefined;

/** An element. A string among the children is always text. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.filter((child) => child !== false && child !== undefined));
  return element;
}

export function button(
  text: string,
  onclick: () => void,
  properties: Partial<HTMLButtonElement> = {},
): HTMLButtonElement {
  return h("button", { type: "button", onclick, ...properties }, text);
}

export const span = (className: string, ...children: Child[]) =>
  h("span", { className }, ...children);

export const remark = (text: string) => h("p", { className: "remark" }, text);

export function byId<T extends HTMLElement>(id: string, kind: new () => T): T {
  const element = document.getElementById(id);
  if (element instanceof kind) return element;
  throw new Error(`the page has no #${id}`);
}

/** Draws `count` items into `parent`, and the next ones when they are asked for. */
export function paged<T>(
  parent: HTMLElement,
  items: readonly T[],
  count: number,
  draw: (item: T) => Node,
): HTMLElement {
  let shown = 0;
  const showNext = () => {
    parent.append(...items.slice(shown, (shown += count)).map(draw));
    more.textContent = `Show more (${items.length - shown} left)`;
    more.hidden = shown >= items.length;
  };
  const more = button("", showNext, { className: "more" });
  showNext();
  return h("div", {}, parent, more);
}

export const plural = (count: number, noun: string) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** A line of megabytes would stall the page while it is laid out. */
export const shortened = (text: string) => (text.length > 1000 ? `${text.slice(0, 1000)}…` : text);
