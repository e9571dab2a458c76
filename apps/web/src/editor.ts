/** How a file is edited. */
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { type Diagnostic, lintGutter, nextDiagnostic, previousDiagnostic } from "@codemirror/lint";
import { search, searchKeymap } from "@codemirror/search";
import { EditorState, type Extension, type Text } from "@codemirror/state";
import {
  drawSelection,
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  placeholder,
} from "@codemirror/view";
import { announce, element, fileName, withCode } from "./dom";
import { offsetOf, textOf, unsavable } from "./file_text";
import type { FileBytes, Finding } from "./types";

const refuseUnsavable = EditorState.transactionFilter.of((transaction) => {
  let added = "";
  transaction.changes.iterChanges((_fromA, _toA, _fromB, _toB, text) => (added += text.toString()));
  const character = unsavable(transaction.startState, added);
  if (character === undefined) return transaction;
  announce(`This file is saved as Windows-1252, which has no “${character}”. Nothing was changed.`);
  return [];
});

const editing: Extension = [
  lintGutter(),
  lineNumbers(),
  highlightActiveLine(),
  highlightActiveLineGutter(),
  highlightSpecialChars(),
  drawSelection(),
  history(),
  search({ top: true }),
  placeholder("Paste or type a script here."),
  refuseUnsavable,
  // A dropped file is opened by the page, not put into the text.
  EditorView.domEventHandlers({ drop: (event) => event.dataTransfer?.types.includes("Files") }),
  // Tab is left unbound, so that it moves on to the next control.
  keymap.of([
    ...defaultKeymap,
    ...historyKeymap,
    ...searchKeymap,
    { key: "F8", run: nextDiagnostic, shift: previousDiagnostic },
  ]),
];

export function stateOf({ path, bytes }: FileBytes, language: Extension): EditorState {
  const { doc, extensions } = textOf(bytes);
  const label = EditorView.contentAttributes.of({ "aria-label": `Text of ${fileName(path)}`, tabindex: "0" });
  return EditorState.create({ doc, extensions: [extensions, editing, language, label] });
}

export function diagnosticOf(doc: Text, finding: Finding, applyFix: () => void): Diagnostic {
  return {
    from: offsetOf(doc, finding.line, finding.column),
    to: offsetOf(doc, finding.end_line, finding.end_column),
    severity: finding.severity === "note" ? "info" : finding.severity,
    source: finding.rule,
    message: finding.message,
    renderMessage: () =>
      element(
        "div",
        "",
        ...withCode(finding.message),
        finding.help && element("p", "help", ...withCode(finding.help)),
      ),
    actions: finding.fix ? [{ name: finding.fix.title.replaceAll("`", ""), apply: applyFix }] : [],
  };
}
