/** Each text screen, as the game lays it out. */
import { byId, counted, element, emptyState, fill, pagedList } from "./dom";
import { placeButton } from "./findings_panel";
import type { Place, Screen } from "./types";

function rowsOf(rows: Screen["rows"]): HTMLElement[] {
  return rows.map(({ shown, overflow }) =>
    element(
      "div",
      "",
      element("span", "shown", shown),
      overflow.trim() && element("span", "overflow", overflow),
    ),
  );
}

function screenItem(screen: Screen, goTo: (place: Place) => void): HTMLLIElement {
  const { rows, height } = screen;
  const below = rows.slice(height);
  const tooWide = rows.filter((row) => row.overflow.trim()).length;
  return element(
    "li",
    tooWide > 0 ? "too-wide" : "",
    placeButton(screen, goTo),
    element("div", "screen", ...rowsOf(rows.slice(0, height))),
    below.length > 0 && element("div", "screen below", ...rowsOf(below)),
    tooWide > 0 && element("p", "misfit", `${counted(tooWide, "row")} too wide`),
    below.length > 0 && element("p", "misfit", `${counted(below.length, "row")} below the screen`),
  );
}

export function showScreens(screens: Screen[], goTo: (place: Place) => void): void {
  fill(
    byId("panel-screens"),
    screens.length > 0 &&
      element(
        "p",
        "help",
        "A screen holds 20 by 10 letters. Scores and other values are shown as they are at the start of the game.",
      ),
    screens.length > 0
      ? pagedList("screens", screens, (screen) => screenItem(screen, goTo))
      : emptyState(
          "No text screens",
          "A line that says script, with quoted lines below it, shows text to the player.",
        ),
  );
}
