import { openBytes } from "../../documents/bytes.js";
import { splitLines, textBlocks } from "../../documents/lines.js";
import { Failure, toInputError } from "../../documents/problems.js";
import { InputError } from "../../support/errors.js";
import type { IndexSettings, TermVectors } from "../store.js";
import { chainFor } from "../terms/chain.js";

/** Such files list the commonest words first, and the index keeps a copy of what is read. */
const MOST_TERMS = 200_000;
const MOST_DIMENSIONS = 4096;
const WORD2VEC_HEADER = /^\d+\s+\d+$/;

/** Reads a word2vec, GloVe or fastText text file. A term gets the vector of the first word that has it as its stem. */
export async function readWordVectors(path: string, settings: IndexSettings): Promise<TermVectors> {
  const vectors = new Map<string, Float32Array>();
  const chain = chainFor(settings);
  let dimensions = 0;
  let number = 0;
  try {
    for await (const block of textBlocks(await openBytes(path))) {
      if (block instanceof Error) throw block;
      for (const line of splitLines(block)) {
        number++;
        const row = line.trimEnd();
        if (row === "" || (dimensions === 0 && WORD2VEC_HEADER.test(row))) continue;
        const cells = row.split(/[ \t]+/);
        dimensions ||= cells.length - 1;
        const vector = parseVector(cells, dimensions);
        // Punctuation and phrases get no vector.
        const isWord = cells.length === dimensions + 1 && /^[\p{L}\p{M}\p{N}]+(?:\+\+|#)?$/u.test(cells[0]);
        const keys = isWord ? chain.keys(cells[0]) : undefined;
        if (keys && !keys.isStop && !vectors.has(keys.stem)) vectors.set(keys.stem, vector);
        if (vectors.size === MOST_TERMS) return { dimensions, vectors };
      }
    }
  } catch (error) {
    throw toInputError(new Failure(number > 0 ? `${path}:${number}` : path, error));
  }
  if (vectors.size === 0) throw new InputError(`${path} holds no vector of a word that an index would keep`);
  return { dimensions, vectors };
}

/** The numbers are counted from the end of the line: a few of GloVe's words hold spaces. */
function parseVector(cells: string[], dimensions: number): Float32Array {
  const vector = new Float32Array(cells.slice(-dimensions).map(Number));
  const isTooLong = cells.length > dimensions + 1 && Number.isFinite(Number(cells.at(-dimensions - 1)));
  if (
    dimensions < 1 ||
    dimensions > MOST_DIMENSIONS ||
    cells.length <= dimensions ||
    isTooLong ||
    !vector.every(Number.isFinite)
  ) {
    throw new InputError(
      "expected a word and its numbers, separated by spaces and as many on each line (the binary word2vec format is not read)",
    );
  }
  return vector;
}
