/** A row of tabs is one stop for the Tab key; the arrow keys, Home and End move within it. */

export function tabsOf(row: HTMLElement): HTMLElement[] {
  return [...row.querySelectorAll<HTMLElement>("[role=tab]")];
}

export function markSelected(row: HTMLElement, selected: HTMLElement | undefined): void {
  for (const tab of tabsOf(row)) {
    tab.ariaSelected = String(tab === selected);
    tab.tabIndex = tab === selected ? 0 : -1;
  }
}

export function enableArrowKeys(row: HTMLElement): void {
  row.addEventListener("keydown", (event) => {
    const tabs = tabsOf(row);
    const at = tabs.indexOf(event.target as HTMLElement);
    const moves: Record<string, number | undefined> = {
      ArrowLeft: at - 1,
      ArrowRight: (at + 1) % tabs.length,
      Home: 0,
      End: -1,
    };
    const to = moves[event.key];
    if (to === undefined || event.altKey) return;
    event.preventDefault();
    tabs.at(to)?.focus();
    tabs.at(to)?.click();
  });
}
