/** The list of findings, and the trouble that kept something from being checked. */
import {
  button,
  byId,
  type Child,
  counted,
  element,
  emptyState,
  fileName,
  fill,
  pagedList,
  withCode,
} from "./dom";
import type { Finding, Outcome, Place, Remark, Report } from "./types";
import type { Workspace } from "./workspace";

export interface FindingActions {
  goTo: (place: Place) => void;
  fix: (finding: Finding) => void;
  fixAll: () => void;
  explain: (rule: string) => void;
}

export function placeButton(place: Place, goTo: (place: Place) => void): HTMLElement {
  const made = button(
    "link place",
    () => {
      goTo(place);
    },
    `${fileName(place.path)}:${place.line}`,
  );
  made.title = place.path;
  return made;
}

export function troubleBox(messages: string[]): HTMLElement {
  const box = element(
    "div",
    "notice trouble",
    element("h2", "", "This could not be checked"),
    ...messages.map((message) => element("p", "", ...withCode(message))),
  );
  box.role = "alert";
  return box;
}

function listed(counts: Record<string, number>): string {
  return Object.entries(counts)
    .flatMap(([noun, count]) => (count > 0 ? counted(count, noun) : []))
    .join(", ");
}

function whatWasChecked({ checked }: Report): string {
  return listed({ script: checked.scripts, level: checked.levels, puzzle: checked.puzzles });
}

function verdict({ report, errors }: Outcome): string {
  const { summary } = report;
  const found = listed({ error: summary.errors, warning: summary.warnings, note: summary.notes });
  return found || (errors.length > 0 || !whatWasChecked(report) ? "Not checked" : "No findings");
}

export class FindingsPanel {
  /** The routes that the user has unfolded stay so while the text is edited. */
  private readonly unfolded = new Set<string>();

  constructor(private readonly actions: FindingActions) {
    byId("fix-all").addEventListener("click", actions.fixAll);
  }

  showWaiting(): void {
    this.showHead("Checking…", "", []);
  }

  showFailure(message: string): void {
    this.showHead("Not checked", "", []);
    fill(byId("findings"), troubleBox([message]));
  }

  update(workspace: Workspace, outcome: Outcome): void {
    const { report, errors } = outcome;
    const checked = whatWasChecked(report);
    this.showHead(verdict(outcome), checked && `${workspace.name}: ${checked}`, report.diagnostics);
    const notices: Child[] = [
      errors.length > 0 && troubleBox(errors),
      workspace.isScriptOnly &&
        element(
          "p",
          "notice",
          element("strong", "", "Files were not checked. "),
          "This script came without its levels and music. Open the set’s folder or zip to check those too.",
        ),
    ];
    const allClear = workspace.isScriptOnly
      ? "c2glint found no mistakes in the script alone. Crashes that depend on its levels would not show."
      : "c2glint found no mistakes here.";
    const list =
      report.diagnostics.length > 0
        ? pagedList("cards", report.diagnostics, (finding) => this.card(workspace, finding))
        : errors.length === 0 &&
          (checked
            ? emptyState("Nothing to fix", allClear, "clean")
            : emptyState("Nothing to check", `There is no .c2g script or .p2c puzzle in ${workspace.name}.`));
    fill(byId("findings"), ...notices, list);
  }

  private showHead(title: string, detail: string, findings: Finding[]): void {
    // Screen readers speak this whenever it is set.
    if (byId("verdict").textContent !== title) byId("verdict").textContent = title;
    byId("checked").textContent = detail;
    byId("finding-count").textContent = findings.length > 0 ? findings.length.toLocaleString("en") : "";
    const safe = findings.filter((finding) => finding.fix?.safe).length;
    byId("fix-all").hidden = safe === 0;
    byId("fix-all").textContent = `Make ${safe.toLocaleString("en")} safe ${safe === 1 ? "fix" : "fixes"}`;
  }

  private card(workspace: Workspace, finding: Finding): HTMLLIElement {
    const { rule, fix } = finding;
    const isExplained = workspace.book?.rules.some(({ id }) => id === rule);
    const ruleName = isExplained
      ? button(
          "link rule",
          () => {
            this.actions.explain(rule);
          },
          rule,
        )
      : element("span", "rule", rule);
    if (isExplained) ruleName.ariaLabel = `Explain ${rule}`;
    return element(
      "li",
      `card ${finding.severity}`,
      element(
        "div",
        "card-head",
        element("span", "severity", finding.severity),
        this.place(workspace, finding),
        ruleName,
      ),
      element("p", "message", ...withCode(finding.message)),
      finding.help && element("p", "help", ...withCode(finding.help)),
      finding.related &&
        element("ul", "related", ...finding.related.map((remark) => this.remark(workspace, remark))),
      finding.route && this.route(workspace, finding, finding.route),
      fix &&
        element(
          "div",
          "fix",
          button(
            "",
            () => {
              this.actions.fix(finding);
            },
            "Fix: ",
            ...withCode(fix.title),
          ),
          !fix.safe && element("span", "help", "A guess: look it over."),
        ),
    );
  }

  /** A level has no text to go to. */
  private place(workspace: Workspace, place: Place): HTMLElement {
    return workspace.files.has(place.path)
      ? placeButton(place, this.actions.goTo)
      : element("span", "place", fileName(place.path));
  }

  private remark(workspace: Workspace, remark: Remark): HTMLLIElement {
    return element("li", "", this.place(workspace, remark), " ", ...withCode(remark.message));
  }

  private route(workspace: Workspace, finding: Finding, steps: Remark[]): HTMLElement {
    const key = [finding.path, finding.rule, finding.message].join("\n");
    const details = element(
      "details",
      "",
      element("summary", "", `How a player gets here (${counted(steps.length, "step")})`),
      pagedList("route", steps, (step) => this.remark(workspace, step)),
    );
    details.open = this.unfolded.has(key);
    details.addEventListener("toggle", () =>
      details.open ? this.unfolded.add(key) : this.unfolded.delete(key),
    );
    return details;
  }
}
