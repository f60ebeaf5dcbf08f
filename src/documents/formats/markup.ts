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

/** An XML name without its prefix, which each writer is free to choose. */
export function localName(name: string): string {
  return name.slice(name.indexOf(":") + 1);
}

/** The attributes of each XML element that has one of these local names. */
export function elements(xml: string, ...names: string[]): Attributes[] {
  const found: Attributes[] = [];
  visitMarkup(xml, "XML", {
    open(name, attributes) {
      if (names.includes(localName(name))) found.push(attributes);
      return true;
    },
    text() {},
    close() {},
  });
  return found;
}

/** The text of the first XML element of a local name. */
export function firstText(xml: string, wanted: string): string {
  let found = "";
  let state: "before" | "inside" | "after" = "before";
  visitMarkup(xml, "XML", {
    open(name) {
      if (state === "before" && localName(name) === wanted) state = "inside";
      return state !== "after";
    },
    text(text) {
      if (state === "inside") found += text;
    },
    close() {
      if (state === "inside") state = "after";
    },
  });
  return found;
}

/** The `r:id` by which an element of an Office file refers to another part. */
export function relationId(attributes: Attributes): string | undefined {
  return Object.entries(attributes).find(([name]) => name.endsWith(":id"))?.[1];
}
