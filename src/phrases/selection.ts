import type { Tokens } from "../analysis/types.js";
import type { Candidate } from "./types.js";

/** Bounds the work for a word that thousands of listed phrases share. */
const MAX_HOLDERS = 500;

/** Keeps the listed phrases distinct ideas: no variants of one phrase, and no fragment that never stands alone. */
export class Selection {
  readonly chosen: Candidate[] = [];
  private readonly stems = new Set<string>();
  /** The chosen phrases that hold each lemma, so that a long list is not searched whole. */
  private readonly byLemma = new Map<number, Candidate[]>();

  constructor(private readonly tokens: Tokens) {}

  /** Adds the candidate unless it repeats a better one. */
  offer(candidate: Candidate): boolean {
    const { words } = this.tokens;
    const first = candidate.positions[0];
    let stems = "";
    for (let token = first; token < first + candidate.length; token++) {
      const { stem, lemmaId, parts } = words[token];
      stems += parts > 1 ? stem.replaceAll(" ", "") : stem;
      if (this.byLemma.get(lemmaId)?.some((other) => this.repeats(candidate, other))) return false;
    }
    if (this.stems.has(stems)) return false;
    this.stems.add(stems);
    this.chosen.push(candidate);
    for (let token = first; token < first + candidate.length; token++) {
      const holders = this.byLemma.get(words[token].lemmaId);
      if (holders === undefined) this.byLemma.set(words[token].lemmaId, [candidate]);
      else if (holders.length < MAX_HOLDERS) holders.push(candidate);
    }
    return true;
  }

  private repeats(candidate: Candidate, better: Candidate): boolean {
    if (candidate.length < better.length && candidate.wholeCount === 0 && this.holds(better, candidate)) return true;
    return candidate.length <= better.length ? alwaysOverlaps(candidate, better) : alwaysOverlaps(better, candidate);
  }

  private holds(longer: Candidate, shorter: Candidate): boolean {
    const { words } = this.tokens;
    for (let offset = 0; offset + shorter.length <= longer.length; offset++) {
      let same = 0;
      while (
        same < shorter.length &&
        words[longer.positions[0] + offset + same].lemmaId === words[shorter.positions[0] + same].lemmaId
      )
        same++;
      if (same === shorter.length) return true;
    }
    return false;
  }
}

/** Whether every occurrence of `phrase` shares a token with an occurrence of `other`. */
function alwaysOverlaps(phrase: Candidate, other: Candidate): boolean {
  let at = 0;
  for (const position of phrase.positions) {
    while (at < other.positions.length && other.positions[at] + other.length <= position) at++;
    if (at === other.positions.length || other.positions[at] >= position + phrase.length) return false;
  }
  return true;
}
