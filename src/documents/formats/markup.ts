import { Parser } from "htmlparser2";
import { limitMatches, MAX_DEPTH, tooDeep } from "../limits.js";

export type Attributes = Record<string, string | undefined>;

export interface Visitor {
  /** Returning false passes over the element, its content and its end. */
  open(name: string, attributes: Attributes): boolean;
  text(text: string): void;
  close(name: string): void;
}

/** Streams HTML or XML past a visitor without building a tree, and enforces the depth limit. */
export function visitMarkup(source: string, language: "HTML" | "XML", visitor: Visitor): void {
  if (language === "HTML") limitMatches(source, /<[a-z]/gi, "tags");
  let depth = 0;
  let skippedDepth = 0;
  const parser = new Parser(
    {
      onopentag(name, attributes) {
        if (++depth > MAX_DEPTH) throw tooDeep(language);
        if (!skippedDepth && !visitor.open(name, attributes)) skippedDepth = depth;
      },
      ontext(text) {
        if (!skippedDepth) visitor.text(text);
      },
      onclosetag(name) {
        if (!skippedDepth) visitor.close(name);
        else if (depth === skippedDepth) skippedDepth = 0;
        depth--;
      },
    },
    { xmlMode: language === "XML", recognizeSelfClosing: true },
  );
  parser.end(source);
}
