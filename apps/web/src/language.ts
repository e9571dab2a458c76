/** Colours, and what each keyword means. The keywords come from the linter's own table. */
import { HighlightStyle, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { hoverTooltip } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { element, withCode } from "./dom";
import type { Keyword } from "./types";

const colours = syntaxHighlighting(
  HighlightStyle.define([
    { tag: tags.comment, class: "c2g-comment" },
    { tag: tags.string, class: "c2g-string" },
    { tag: tags.labelName, class: "c2g-label" },
    { tag: [tags.number, tags.atom], class: "c2g-number" },
    { tag: tags.keyword, class: "c2g-directive" },
    { tag: tags.variableName, class: "c2g-variable" },
  ]),
);

const STYLES: Record<Keyword["kind"], string | null> = {
  directive: "keyword",
  variable: "variableName",
  constant: "atom",
  unsupported: null,
};

function tokens(
  patterns: [RegExp, string][],
  comment: string,
  styleOfWord: (word: string) => string | null,
): Extension {
  const language = StreamLanguage.define({
    languageData: { commentTokens: { line: comment } },
    token(stream) {
      const style = patterns.find(([pattern]) => stream.match(pattern))?.[1];
      if (style) return style;
      if (!stream.eatWhile(/\w/)) stream.next();
      return styleOfWord(stream.current());
    },
  });
  return [language, colours];
}

export function scriptLanguage(keywords: Keyword[]): Extension {
  const byName = new Map(keywords.map((keyword) => [keyword.name, keyword]));
  const patterns: [RegExp, string][] = [
    [/^(;|\/\/).*/, "comment"],
    [/^"[^"]*"?/, "string"],
    [/^#[^\s;]*/, "labelName"],
    [/^\d+/, "number"],
  ];
  const meanings = hoverTooltip((view, at) => {
    const word = view.state.wordAt(at);
    const keyword = word && byName.get(view.state.sliceDoc(word.from, word.to).toLowerCase());
    if (
      !keyword ||
      view.domAtPos(word.from + 1).node.parentElement?.closest(".c2g-comment, .c2g-string, .c2g-label")
    )
      return null;
    const dom = element(
      "div",
      "meaning",
      element("code", "", keyword.name),
      " ",
      ...withCode(keyword.meaning),
    );
    return { pos: word.from, end: word.to, create: () => ({ dom }) };
  });
  const styleOfWord = (word: string): string | null =>
    STYLES[byName.get(word.toLowerCase())?.kind ?? "unsupported"];
  return [tokens(patterns, ";", styleOfWord), meanings];
}

const puzzleLanguage = tokens(
  [
    [/^\/\/.*/, "comment"],
    [/^"[^"]*"(?=\s*")/, "variableName"],
    [/^"[^"]*"?/, "string"],
  ],
  "//",
  () => null,
);

export function isPuzzle(path: string): boolean {
  return /\.p2c$/i.test(path);
}

export function languageOf(path: string, script: Extension): Extension {
  return isPuzzle(path) ? puzzleLanguage : /\.ya?ml$/i.test(path) ? [] : script;
}
