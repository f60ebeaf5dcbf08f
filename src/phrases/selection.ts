import type { AnalysedText } from "../analysis/analyser.js";
import { isFunctionWord } from "../languages/roles.js";
import type { Span } from "./merging/span.js";

/** Bounds the work on a very long list: later entries are compared with this many of the best. */
const COMPARED = 200;

/** Log-odds that a phrase must make up for, to be listed inside or around a better one. A bare word adds the least. */
const NESTING = { inside: 0.6, around: 0.2, wordInside: 1.2, aroundWord: 1 };

interface Form {
  span: Span;
  bits: number;
  /** Its stems between spaces, made only when the bits say that it is needed. */
  key?: string;
}

/** Keeps the listed phrases distinct ideas. */
export class Selection {
  private readonly forms: Form[] = [];
  private readonly stems = new Set<number>();
  private readonly covered: Uint8Array;

  constructor(private readonly tokens: AnalysedText) {
    this.covered = new Uint8Array(tokens.words.length);
  }

  /** What the phrase loses for repeating those listed so far: nothing, some log-odds, or infinitely much. */
  penalty(span: Span, positions: readonly number[]): number {
    if (this.stems.has(this.stemHash(span))) return Number.POSITIVE_INFINITY;
    const form = this.formOf(span);
    const own = positions.length;
    let penalty = 0;
    let isAround = false;
    for (const better of this.forms) {
      const shared = form.bits & better.bits;
      if (shared === better.bits && this.keyOf(form).includes(this.keyOf(better))) {
        if (better.span.count <= own) return Number.POSITIVE_INFINITY;
        isAround = true;
        // What follows a recurring phrase just once is mostly its verb, or the start of the next phrase.
        const isStray =
          span.count === 1 &&
          better.span.length > 1 &&
          better.span.count > 2 &&
          !this.keyOf(form).endsWith(this.keyOf(better));
        if (isStray) return Number.POSITIVE_INFINITY;
        penalty = Math.max(penalty, better.span.length === 1 ? NESTING.aroundWord : NESTING.around);
      } else if (shared === form.bits && this.keyOf(better).includes(this.keyOf(form))) {
        if (span.standalone === 0) return Number.POSITIVE_INFINITY;
        penalty = Math.max(penalty, span.length === 1 ? NESTING.wordInside : NESTING.inside);
      }
    }
    // A word that never stands alone is no new idea beside the rest of its phrase either: "goat", after "cheese".
    const margin = span.length === 1 && span.whole === 0 ? 1 : 0;
    const isHidden =
      !isAround &&
      !span.aliases &&
      positions.every((first) => this.isCovered(first - margin, span.length + 2 * margin));
    return isHidden ? Number.POSITIVE_INFINITY : penalty;
  }

  add(span: Span, positions: readonly number[]): void {
    this.stems.add(this.stemHash(span));
    if (this.forms.length < COMPARED) this.forms.push(this.formOf(span));
    for (const first of positions)
      for (let token = first; token < first + span.length; token++) this.covered[token] = 1;
    for (const alias of span.aliases ?? []) this.add(alias.span, alias.positions);
  }

  private isCovered(first: number, length: number): boolean {
    for (let token = first; token < first + length; token++) if (this.covered[token] === 1) return true;
    return false;
  }

  private stemHash({ start, length }: Span): number {
    let hash = 0;
    for (let token = start; token < start + length; token++) hash = Math.imul(hash, 31) + this.tokens.words[token].hash;
    return hash & 0x3fffffff;
  }

  private formOf(span: Span): Form {
    let bits = 0;
    for (let token = span.start; token < span.start + span.length; token++) {
      const { role, stemBits } = this.tokens.words[token];
      if (!isFunctionWord(role)) bits |= stemBits;
    }
    return { span, bits, key: undefined };
  }

  private keyOf(form: Form): string {
    if (form.key !== undefined) return form.key;
    const { start, length } = form.span;
    let key = " ";
    for (let token = start; token < start + length; token++) key += `${this.tokens.words[token].stem} `;
    form.key = key;
    return key;
  }
}
