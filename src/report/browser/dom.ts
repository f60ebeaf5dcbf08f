type Attributes = Record<string, string | number | undefined>;
/** A string becomes a text node, never markup. */
type Child = Node | string | false | undefined;

function fill<Made extends Element>(element: Made, attributes: Attributes, children: Child[]): Made {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined) element.setAttribute(name, String(value));
  }
  for (const child of children) if (child) element.append(child);
  return element;
}

export function html<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: (Child | Child[])[]
): HTMLElementTagNameMap[Tag] {
  return fill(document.createElement(tag), attributes, children.flat());
}

export function svg<Tag extends keyof SVGElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: (Child | Child[])[]
): SVGElementTagNameMap[Tag] {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children.flat());
}

export function button(attributes: Attributes, onClick: () => void, ...children: Child[]): HTMLButtonElement {
  const element = html("button", { type: "button", ...attributes }, children);
  element.addEventListener("click", onClick);
  return element;
}

export function readPageData<Data>(): Data {
  return JSON.parse(document.getElementById("data")?.textContent ?? "");
}

/** Makes a list one tab stop, in which Up, Down, Home and End move the focus. */
export function arrowThrough(items: HTMLElement[]): void {
  let stop = items[0];
  items.forEach((item, at) => {
    item.tabIndex = at === 0 ? 0 : -1;
    item.addEventListener("focus", () => {
      stop.tabIndex = -1;
      stop = item;
      stop.tabIndex = 0;
    });
    item.addEventListener("keydown", (event) => {
      const target = { ArrowUp: at - 1, ArrowDown: at + 1, Home: 0, End: items.length - 1 }[event.key];
      if (target === undefined) return;
      event.preventDefault();
      items[target]?.focus();
    });
  });
}

/** Draws at the element's real width, now and after each change, so that labels keep their size on a phone. */
export function drawToWidth(element: HTMLElement, draw: (width: number) => void): void {
  let drawn = 0;
  new ResizeObserver(() => {
    const width = element.clientWidth;
    if (width > 0 && width !== drawn) draw(width);
    drawn = width;
  }).observe(element);
}
