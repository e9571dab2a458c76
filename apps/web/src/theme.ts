/** The page follows the system's light or dark look until the user picks the other. */
import { byId } from "./dom";

export function enableThemeButton(): void {
  const system = matchMedia("(prefers-color-scheme: dark)");
  const toggle = byId("theme");
  const setDark = (isDark: boolean): void => {
    document.documentElement.dataset.theme = isDark ? "dark" : "light";
    toggle.ariaPressed = String(isDark);
  };
  setDark(system.matches);
  system.addEventListener("change", () => {
    setDark(system.matches);
  });
  toggle.addEventListener("click", () => {
    setDark(toggle.ariaPressed !== "true");
  });
}
