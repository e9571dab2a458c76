/** Keeps the editor and the panels in step with the open set. */
import { announce, byId, counted, fileName, reasonOf } from "./dom";
import { FindingsPanel } from "./findings_panel";
import { isPuzzle } from "./language";
import { PicturePanel } from "./picture_panel";
import { RulesPanel } from "./rules_panel";
import { showScreens } from "./screens_panel";
import { SourcePane } from "./source_pane";
import { enableArrowKeys, markSelected } from "./tabs";
import type { Finding, Place, Upload } from "./types";
import { nameOf } from "./uploads";
import { Workspace } from "./workspace";

const PANELS = ["findings", "picture", "screens", "rules"] as const;
type Panel = (typeof PANELS)[number];

const TYPING_PAUSE_MS = 100;

export class App {
  workspace: Workspace | undefined;

  readonly source = new SourcePane({
    edited: (file) => {
      this.workspace?.noteEdit(file);
      this.setBusy(true);
      clearTimeout(this.pause);
      this.pause = setTimeout(() => void this.check(), TYPING_PAUSE_MS);
    },
    switched: (file) => {
      byId("tab-picture").textContent = isPuzzle(file.path) ? "Connections" : "Routes";
      if (this.panel === "picture") void this.drawPanel();
    },
    fix: (finding) => void this.fix(finding),
  });

  private readonly goTo = (place: Place): void => {
    this.source.goTo(place);
  };
  private readonly findings = new FindingsPanel({
    goTo: this.goTo,
    fix: (finding) => void this.fix(finding),
    fixAll: () => void this.fixAll(),
    explain: (rule) => {
      this.explain(rule);
    },
  });
  private readonly picture = new PicturePanel();
  private readonly rules = new RulesPanel();
  private panel: Panel = "findings";
  private pause: ReturnType<typeof setTimeout> | undefined;
  private latestUpload: Promise<Upload> | undefined;

  constructor() {
    enableArrowKeys(byId("views"));
    for (const panel of PANELS)
      byId(`tab-${panel}`).addEventListener("click", () => {
        this.select(panel);
      });
  }

  /** Returns whether it was opened. If its files cannot be listed, the set that is open stays. */
  async open(gather: () => Upload | Promise<Upload>, name?: string): Promise<boolean> {
    // Started first, since a drop's files are gone once a dialog has been shown.
    const coming = new Promise<Upload>((resolve) => {
      resolve(gather());
    });
    if (!this.mayDiscardEdits()) {
      coming.catch(() => undefined);
      return false;
    }
    this.latestUpload = coming;
    this.setOpening(true);
    try {
      const upload = await coming;
      if (coming !== this.latestUpload) return false;
      this.workspace?.close();
      this.workspace = new Workspace(upload, name ?? nameOf(upload));
      document.title = `${this.workspace.name} – c2glint`;
      this.picture.clear();
      byId("tab-picture").textContent = "Routes";
      await this.check();
      return true;
    } catch (error) {
      if (coming === this.latestUpload) this.fail(`Nothing was opened: ${reasonOf(error)}.`);
      return false;
    } finally {
      if (coming === this.latestUpload) this.setOpening(false);
    }
  }

  /** What is typed into the old set now would be lost with it. */
  private setOpening(isOpening: boolean): void {
    byId("source").inert = byId("findings").inert = isOpening;
    this.setBusy(isOpening);
    if (!isOpening) return;
    this.findings.showWaiting();
    this.select("findings");
  }

  private mayDiscardEdits(): boolean {
    const names = this.workspace?.unsaved.map((file) => fileName(file.path)) ?? [];
    return names.length === 0 || confirm(`Your edits to ${names.join(", ")} are not saved. Throw them away?`);
  }

  private setBusy(isBusy: boolean): void {
    byId("findings").ariaBusy = String(isBusy);
  }

  private fail(message: string): void {
    this.findings.showFailure(message);
    this.select("findings");
    this.setBusy(false);
  }

  /** A set that has been closed never answers, so `work` need not look out for that. */
  private async attempt(work: (workspace: Workspace) => Promise<void>): Promise<void> {
    const { workspace } = this;
    if (!workspace) return;
    try {
      await work(workspace);
    } catch (error) {
      this.source.update(workspace);
      this.fail(`c2glint stopped: ${reasonOf(error)}.`);
    }
  }

  private check(): Promise<void> {
    return this.attempt(async (workspace) => {
      await workspace.check();
      const { outcome, book } = workspace;
      if (!outcome || !book) return;
      this.rules.setRules(book.rules);
      byId("version").textContent = book.version;
      this.source.update(workspace);
      this.findings.update(workspace, outcome);
      this.setBusy(false);
      await this.drawPanel();
    });
  }

  private select(panel: Panel): void {
    this.panel = panel;
    markSelected(byId("views"), byId(`tab-${panel}`));
    for (const each of PANELS) byId(`panel-${each}`).hidden = each !== panel;
    void this.drawPanel();
  }

  /** The picture and the screens are worked out only while they are looked at. */
  private drawPanel(): Promise<void> {
    return this.attempt(async (workspace) => {
      if (!workspace.isCurrent) return;
      if (this.panel === "screens") showScreens(await workspace.screens(), this.goTo);
      else if (this.panel === "picture")
        void this.picture.show(await workspace.picture(this.source.file?.path ?? ""));
    });
  }

  private explain(rule: string): void {
    const origin = document.activeElement;
    this.select("rules");
    this.rules.explain(rule, () => {
      this.select("findings");
      (origin instanceof HTMLElement && origin.isConnected ? origin : byId("tab-findings")).focus();
    });
  }

  private fix(finding: Finding): Promise<void> {
    return this.attempt(async (workspace) => {
      const [fixed] = await workspace.fix(finding);
      if (fixed) this.source.change(fixed.file, fixed.change, true);
      announce(
        fixed
          ? "Fixed. Ctrl+Z in the editor takes it back."
          : "The text has just changed. Try that fix again.",
      );
    });
  }

  private fixAll(): Promise<void> {
    return this.attempt(async (workspace) => {
      const changes = await workspace.safeFixes();
      for (const { file, change } of changes) this.source.change(file, change, false);
      this.source.focus();
      announce(`Changed ${counted(changes.length, "file")}. Save each file whose tab has a dot.`);
    });
  }
}
