/** The list of rules, and each one's page. */
import { marked } from "marked";
import { button, byId, element, fill, withCode } from "./dom";
import type { Rule } from "./types";

export class RulesPanel {
  private rules: Rule[] = [];
  private readonly filter = byId("rule-filter") as HTMLInputElement;

  constructor() {
    this.filter.addEventListener("input", () => {
      this.drawList();
    });
  }

  setRules(rules: Rule[]): void {
    if (this.rules.length > 0) return;
    this.rules = rules.toSorted((a, b) => a.id.localeCompare(b.id));
    this.drawList();
  }

  /** `leave` is for a reader who came from a finding. */
  explain(id: string, leave?: () => void): void {
    const rule = this.rules.find((each) => each.id === id);
    if (!rule) return;
    const page = element("article", "prose");
    // The pages are the project's own, built into the module. No user's text comes this way.
    page.innerHTML = marked.parse(rule.page.replace(/^#(#*) /gm, "##$1 "), { async: false });
    for (const link of page.querySelectorAll("a")) link.replaceWith(this.linkWithin(link));
    for (const example of page.querySelectorAll("pre")) example.tabIndex = 0;
    const back = button(
      "link",
      () => {
        this.showPage(false);
        if (leave) leave();
        else document.getElementById(`rule-${id}`)?.focus();
      },
      leave ? "← Back to the findings" : "← All rules",
    );
    fill(byId("rule-page"), back, page);
    this.showPage(true);
    back.focus();
  }

  private showPage(isShown: boolean): void {
    byId("rule-page").hidden = !isShown;
    byId("rule-index").hidden = isShown;
  }

  /** Only the rules' pages are here to be linked to. */
  private linkWithin(link: HTMLAnchorElement): Node {
    const target = this.rules.find(({ id }) => link.getAttribute("href") === `${id}.md`);
    return target
      ? button(
          "link",
          () => {
            this.explain(target.id);
          },
          ...link.childNodes,
        )
      : element("span", "", ...link.childNodes);
  }

  private drawList(): void {
    const wanted = this.filter.value.trim().toLowerCase();
    const items = this.rules
      .filter(({ id, summary }) => `${id} ${summary}`.toLowerCase().includes(wanted))
      .map(({ id, summary }) => {
        const name = button(
          "link rule",
          () => {
            this.explain(id);
          },
          id,
        );
        name.id = `rule-${id}`;
        return element("li", "", name, element("p", "", ...withCode(summary)));
      });
    fill(byId("rule-list"), ...items, items.length === 0 && element("li", "help", "No rule matches."));
  }
}
