/** A paragraph, heading or cell. */
export interface Block {
  /** Its lines, each with the space or hyphen that joins it to the next. */
  parts: string[];
  size: number;
  page: number;
}

export const REFERENCES_HEADING =
  /^(?:[\dIVX]{1,4}\.? ?)?(?:r ?eferences?(?: cited| and notes| list)?|bibliograph(?:y|ie)|(?:literature|works) cited|literatur(?:verzeichnis)?|références(?: bibliographiques)?|refer[eê]ncias(?: bibliográficas)?|bibliograf[ií]a|kaynak(?:ça|lar)|daftar pustaka|(?:список )?литератур[аы]|参考文献|참고 ?문헌):?$/i;
const APPENDIX = /^(?:appendi(?:x|ces)|annex|supplementa|anhang)/i;
const YEAR = /(?<!\d)(?:1[89]|20)\d\d(?!\d)/g;
/** No entry of a reference list is longer, so text that goes on for so long without a year is something else. */
const LONGEST_ENTRY = 600;

const VENUE =
  /\b(?:Proceedings of|Proc\. |Published (?:as|in|online)|Preprint|Under review|Permission to make|All rights reserved|arXiv:\d|IS[SB]N|doi\b|DOI\b|Copyright\b|Vol(?:ume|\.) ?\d)|©/;
const VENUE_LINES = 10;

/** Leaves out what a paper says about other papers, and about where it appeared. */
export function withoutApparatus(blocks: Block[], bodySize: number): Block[] {
  const kept: Block[] = [];
  for (let at = 0; at < blocks.length; at++) {
    const end = REFERENCES_HEADING.test(textOf(blocks[at])) ? endOfReferences(blocks, at, bodySize) : at;
    if (end > at) at = end;
    else if (!isVenue(blocks[at], bodySize)) kept.push(blocks[at]);
  }
  return kept.length > 0 ? kept : blocks;
}

export function textOf({ parts }: Block): string {
  return parts.join("");
}

/** The last block that cites something; the heading itself if too few do, as in a table of contents. */
function endOfReferences(blocks: Block[], heading: number, bodySize: number): number {
  let end = heading;
  let years = 0;
  let sinceYear = 0;
  for (let at = heading + 1; at < blocks.length && sinceYear < LONGEST_ENTRY; at++) {
    const text = textOf(blocks[at]);
    const isLarge = blocks[at].size > 1.05 * bodySize && blocks[at].size > 0.95 * blocks[heading].size;
    if (APPENDIX.test(text) || (isLarge && /\p{L}{3}/u.test(text))) return years > 0 ? at - 1 : heading;
    const found = text.match(YEAR)?.length ?? 0;
    if (found * LONGEST_ENTRY < text.length) sinceYear += text.length;
    else [end, years, sinceYear] = [at, years + found, 0];
  }
  // The last entry may go on after its year.
  return years > 0 && sinceYear < LONGEST_ENTRY / 3 ? blocks.length - 1 : end;
}

/** On the first page, in small type, or opening as only a venue line does. */
function isVenue(block: Block, bodySize: number): boolean {
  if (block.page > 0 || block.parts.length > VENUE_LINES || block.size > 1.15 * bodySize) return false;
  const text = textOf(block);
  const at = text.search(VENUE);
  if (at < 0 || /^(?:abstract|summary)/i.test(text)) return false;
  const isDated = text.search(YEAR) >= 0;
  const opens = /^(?:(?:Appearing |Appears |To appear )?in )?(?:Proceedings of|©|Copyright (?:©|c|\d)|arXiv:)/i.test(
    text,
  );
  return (block.size < 0.95 * bodySize && (isDated || at === 0)) || (opens && isDated && block.parts.length <= 3);
}
