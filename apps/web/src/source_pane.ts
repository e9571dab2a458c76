/** The editor, with a tab for each of the set's files and the button that saves one. */
import { setDiagnostics } from "@codemirror/lint";
import type { EditorState, TransactionSpec } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { announce, button, byId, counted, download, element, fileName, fill } from "./dom";
import { diagnosticOf } from "./editor";
import { describeForm, offsetOf } from "./file_text";
import { enableArrowKeys, markSelected } from "./tabs";
import type { Finding, Place, Severity } from "./types";
import type { OpenFile, Workspace } from "./workspace";

interface Listeners {
  edited: (file: OpenFile) => void;
  switched: (file: OpenFile) => void;
  fix: (finding: Finding) => void;
}

const WORST_FIRST: Severity[] = ["error", "warning", "note"];

export class SourcePane {
  file: OpenFile | undefined;

  private workspace: Workspace | undefined;
  private findings = new Map<string, Finding[]>();
  private readonly tabs = new Map<OpenFile, HTMLElement>();
  private readonly scrolls = new WeakMap<OpenFile, TransactionSpec>();
  private readonly row = byId("files");
  private readonly view = new EditorView({
    parent: byId("editor"),
    dispatchTransactions: (transactions, view) => {
      view.update(transactions);
      if (this.file) this.store(this.file, view.state);
    },
  });

  constructor(private readonly listeners: Listeners) {
    enableArrowKeys(this.row);
    byId("save").addEventListener("click", () => {
      this.save();
    });
  }

  /** Shows the outcome of a check. */
  update(workspace: Workspace): void {
    if (workspace !== this.workspace) {
      this.workspace = workspace;
      this.file = undefined;
      this.tabs.clear();
      fill(this.row);
    }
    this.findings = Map.groupBy(workspace.outcome?.report.diagnostics ?? [], (finding) => finding.path);
    for (const file of workspace.files.values()) this.drawTab(file);
    const [first] = workspace.files.values();
    document.body.classList.toggle("no-source", !first);
    if (!this.file && first) this.show(first);
    else this.markFindings();
  }

  goTo({ path, line, column }: Place): void {
    const file = this.workspace?.files.get(path);
    if (file) this.change(file, { selection: { anchor: offsetOf(file.state.doc, line, column) } }, true);
  }

  change(file: OpenFile, change: TransactionSpec, reveal: boolean): void {
    if (reveal) this.show(file);
    if (file === this.file) this.view.dispatch(change);
    else this.store(file, file.state.update(change).state);
    if (!reveal) return;
    this.view.dispatch({ effects: EditorView.scrollIntoView(file.state.selection.main, { y: "center" }) });
    this.focus();
  }

  focus(): void {
    this.view.focus();
    this.view.dom.scrollIntoView({ block: "nearest" });
  }

  get isAllSelected(): boolean {
    const { selection, doc } = this.view.state;
    return selection.main.from === 0 && selection.main.to === doc.length;
  }

  save(): void {
    if (!this.file || !this.workspace) return;
    const name = fileName(this.file.path);
    download(name, this.file.save());
    this.drawTab(this.file);
    const left = this.workspace.unsaved.length;
    announce(`${name} went to your downloads.${left > 0 ? ` Still to save: ${counted(left, "file")}.` : ""}`);
  }

  private store(file: OpenFile, state: EditorState): void {
    const before = file.state;
    file.state = state;
    if (state.doc !== before.doc || describeForm(state) !== describeForm(before)) {
      this.listeners.edited(file);
      this.drawTab(file);
    }
    this.drawPosition();
  }

  private show(file: OpenFile): void {
    if (file === this.file) return;
    if (this.file) this.scrolls.set(this.file, { effects: this.view.scrollSnapshot() });
    this.file = file;
    this.view.setState(file.state);
    this.view.dispatch(this.scrolls.get(file) ?? { effects: EditorView.scrollIntoView(0) });
    const tab = this.tabs.get(file);
    markSelected(this.row, tab);
    if (tab) this.row.scrollLeft = tab.offsetLeft - (this.row.clientWidth - tab.clientWidth) / 2;
    byId("path").textContent = byId("editor").ariaLabel = file.path;
    this.markFindings();
    this.listeners.switched(file);
  }

  /** Between an edit and its check, the editor moves the old marks along with the text. */
  private markFindings(): void {
    if (!this.file || !this.workspace?.isCurrent) return;
    const { state } = this.view;
    const diagnostics = (this.findings.get(this.file.path) ?? []).map((finding) =>
      diagnosticOf(state.doc, finding, () => {
        this.listeners.fix(finding);
      }),
    );
    this.view.dispatch(setDiagnostics(state, diagnostics));
  }

  private drawTab(file: OpenFile): void {
    let tab = this.tabs.get(file);
    if (!tab) {
      tab = button("", () => {
        this.show(file);
      });
      Object.assign(tab, { role: "tab", title: file.path, tabIndex: -1, ariaSelected: "false" });
      tab.setAttribute("aria-controls", "editor");
      this.tabs.set(file, tab);
      this.row.append(tab);
    }
    const findings = this.findings.get(file.path) ?? [];
    const worst = WORST_FIRST.find((severity) => findings.some((finding) => finding.severity === severity));
    const spoken = (text: string): HTMLElement => element("span", "spoken", text);
    fill(
      tab,
      fileName(file.path),
      file.isUnsaved && element("span", "unsaved", spoken(" not saved ")),
      worst &&
        element("span", `badge ${worst}`, String(findings.length), spoken(` found, at worst: ${worst}`)),
    );
    byId("save").classList.toggle("primary", this.file?.isUnsaved ?? false);
  }

  private drawPosition(): void {
    const { state } = this.view;
    const { head } = state.selection.main;
    const line = state.doc.lineAt(head);
    byId("position").textContent =
      `Line ${line.number}, column ${head - line.from + 1} · ${describeForm(state)}`;
    byId("save").classList.toggle("primary", this.file?.isUnsaved ?? false);
  }
}
