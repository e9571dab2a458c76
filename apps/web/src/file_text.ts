/** Between a file's bytes and the editor's text, such that what was not edited is saved as it was. */
import { invertedEffects } from "@codemirror/commands";
import {
  type EditorState,
  type Extension,
  MapMode,
  StateEffect,
  StateField,
  Text,
  type TransactionSpec,
} from "@codemirror/state";
import type { Bytes } from "./types";

type Encoding = "UTF-8" | "Windows-1252";

/** What a file has that its text in the editor does not show. */
interface Form {
  encoding: Encoding;
  hasMark: boolean;
  usesCrlf: boolean;
  /** Where the lines end that have the other line end. */
  oddEnds: number[];
}

const BYTE_ORDER_MARK = [0xef, 0xbb, 0xbf];
const windowsCharacters = new TextDecoder("Windows-1252").decode(
  Uint8Array.from({ length: 256 }, (_, byte) => byte),
);
const windowsBytes = new Map(Array.from(windowsCharacters, (character, byte) => [character, byte]));

const setForm = StateEffect.define<Form>();
const formField = StateField.define<Form>({
  create: () => ({ encoding: "UTF-8", hasMark: false, usesCrlf: true, oddEnds: [] }),
  update(form, transaction) {
    const given = transaction.effects.findLast((effect) => effect.is(setForm));
    if (given) return given.value;
    if (!transaction.docChanged || form.oddEnds.length === 0) return form;
    const oddEnds = form.oddEnds.flatMap(
      (end) => transaction.changes.mapPos(end, 1, MapMode.TrackAfter) ?? [],
    );
    return { ...form, oddEnds };
  },
});

const undoForm = invertedEffects.of((transaction) => {
  const before = transaction.startState.field(formField);
  return before === transaction.state.field(formField) ? [] : [setForm.of(before)];
});

/** Windows-1252 gives each byte a character, so it can hold whatever is not UTF-8. */
function encodingOf(bytes: Bytes): Encoding {
  try {
    new TextDecoder("UTF-8", { fatal: true }).decode(bytes);
    return "UTF-8";
  } catch {
    return "Windows-1252";
  }
}

function decode(bytes: Bytes, encoding: Encoding): { doc: Text; form: Form } {
  const hasMark = BYTE_ORDER_MARK.every((byte, index) => bytes[index] === byte);
  const text = new TextDecoder(encoding, { ignoreBOM: true }).decode(bytes.subarray(hasMark ? 3 : 0));
  const doc = Text.of(text.split(/\r?\n/));
  const ends = text.match(/\r?\n/g) ?? [];
  const usual = ends[0] ?? "\r\n";
  const oddEnds = ends.flatMap((end, index) => (end === usual ? [] : doc.line(index + 1).to));
  return { doc, form: { encoding, hasMark, usesCrlf: usual === "\r\n", oddEnds } };
}

export function textOf(bytes: Bytes): { doc: Text; extensions: Extension } {
  const { doc, form } = decode(bytes, encodingOf(bytes));
  return { doc, extensions: [formField.init(() => form), undoForm] };
}

export function bytesOf(state: EditorState): Bytes {
  const { encoding, hasMark, usesCrlf, oddEnds } = state.field(formField);
  const odd = new Set(oddEnds);
  const text = state.doc
    .toString()
    .replace(/\n/g, (_, at: number) => (usesCrlf === odd.has(at) ? "\n" : "\r\n"));
  const body =
    encoding === "UTF-8"
      ? new TextEncoder().encode(text)
      : Uint8Array.from(text, (character) => windowsBytes.get(character) ?? 0);
  const bytes = new Uint8Array((hasMark ? 3 : 0) + body.length);
  if (hasMark) bytes.set(BYTE_ORDER_MARK);
  bytes.set(body, bytes.length - body.length);
  return bytes;
}

/** The first character of `text` that the file's encoding cannot hold. */
export function unsavable(state: EditorState, text: string): string | undefined {
  if (state.field(formField).encoding === "UTF-8") return undefined;
  return Array.from(text).find((character) => !windowsBytes.has(character));
}

/** The one change that makes the editor hold `bytes`. */
export function changeTo(state: EditorState, bytes: Bytes): TransactionSpec {
  const { doc, form } = decode(bytes, state.field(formField).encoding);
  const [before, after] = [state.doc.toString(), doc.toString()];
  const shorter = Math.min(before.length, after.length);
  let from = 0;
  while (from < shorter && before[from] === after[from]) from++;
  let kept = 0;
  while (kept < shorter - from && before.at(-1 - kept) === after.at(-1 - kept)) kept++;
  return {
    changes: { from, to: before.length - kept, insert: doc.slice(from, after.length - kept) },
    selection: { anchor: from },
    effects: setForm.of(form),
  };
}

export function describeForm(state: EditorState): string {
  const { encoding, hasMark, usesCrlf, oddEnds } = state.field(formField);
  const ends = oddEnds.length > 0 ? "mixed line ends" : usesCrlf ? "CRLF" : "LF";
  return `${encoding}${hasMark ? " with BOM" : ""} · ${ends}`;
}

/** The offset of a place that the linter names. */
export function offsetOf(doc: Text, line: number, column: number): number {
  const { from, text } = doc.line(Math.min(line, doc.lines));
  let offset = 0;
  for (let left = column - 1; left > 0 && offset < text.length; left--)
    offset += (text.codePointAt(offset) ?? 0) > 0xffff ? 2 : 1;
  return from + offset;
}
