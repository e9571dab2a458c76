/** Small helpers for building the page. A string always becomes a text node, never markup. */

export type Child = Node | string | false | undefined;

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  if (className) made.className = className;
  fill(made, ...children);
  return made;
}

export function fill(parent: Element, ...children: Child[]): void {
  parent.replaceChildren(...children.filter((child): child is Node | string => Boolean(child)));
}

export function button(className: string, onClick: () => void, ...children: Child[]): HTMLButtonElement {
  const made = element("button", className, ...children);
  made.type = "button";
  made.addEventListener("click", onClick);
  return made;
}

export function byId(id: string): HTMLElement {
  const found = document.getElementById(id);
  if (!found) throw new Error(`the page has no #${id}`);
  return found;
}

export function emptyState(title: string, text: string, className = ""): HTMLElement {
  return element("div", `empty ${className}`, element("h2", "", title), element("p", "", text));
}

/** Messages put what to type between backticks. */
export function withCode(message: string): Child[] {
  return message.split(/`([^`]+)`/).map((part, index) => (index % 2 ? element("code", "", part) : part));
}

const PAGE_SIZE = 100;

/** Fills a list a page at a time, so that thousands of items do not hold up typing. */
export function pagedList<T>(className: string, items: T[], render: (item: T) => HTMLLIElement): HTMLElement {
  const list = element("ol", className);
  const more = button("more", () => {
    const first = list.children.length;
    addPage();
    list.children[first]?.querySelector("button")?.focus();
  });
  const addPage = (): void => {
    list.append(...items.slice(list.children.length, list.children.length + PAGE_SIZE).map(render));
    const left = items.length - list.children.length;
    more.hidden = left === 0;
    more.textContent = `Show more (${left.toLocaleString("en")} left)`;
  };
  addPage();
  return element("div", "", list, more);
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

export function fileName(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

export function reasonOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Says something briefly, on screen and to screen readers. */
export function announce(message: string): void {
  const toast = element("p", "", message);
  fill(byId("toast"), toast);
  setTimeout(() => {
    toast.remove();
  }, 6000);
}

export function download(name: string, contents: BlobPart): void {
  const link = element("a", "");
  // Any other type may make the browser add an extension of its own.
  link.href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => {
    URL.revokeObjectURL(link.href);
  }, 60_000);
}
