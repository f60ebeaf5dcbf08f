import { type Cell, cleanTitle, openCell } from "./cells.js";
import { type FormLine, Forms, formLines } from "./forms.js";
import { type Batches, Failure } from "./problems.js";
import type { SourceDocument } from "./types.js";

/** A record that looks like a form waits for so many more, or so much more text, to show what they share. */
const RECORDS_AHEAD = 300;
const CHARACTERS_AHEAD = 1 << 22;
/** A program that sends a record and waits for the answer gets it after this long, and sooner from then on. */
const STALL_MILLISECONDS = 1000;
const LATER_STALL_MILLISECONDS = 5;

type Item = SourceDocument | Failure;

interface Held {
  item: Item;
  cell?: Cell;
  lines?: FormLine[];
}

/**
 * Leaves the prose of one file's records: no markup, and no wording of the form that they were typed into. What a record
 * loses depends on the records before it and a fixed number after it, not on how the input is cut or who works on it.
 */
export async function* withProseOnly(batches: Batches<SourceDocument>, mayStall: boolean): Batches<SourceDocument> {
  const forms = new Forms();
  const held: Held[] = [];
  let characters = 0;
  let patience = STALL_MILLISECONDS;

  function release(): Item {
    const { item, cell, lines } = held.shift() as Held;
    if (item instanceof Failure || !cell) return item;
    characters -= cell.text.length;
    try {
      item.text = cell.finish(lines ? forms.answers(cell.text, lines, Boolean(item.title)) : cell.text);
      return item;
    } catch (error) {
      return new Failure(item.place as string, error);
    }
  }
  const releaseAll = (): Item[] => Array.from({ length: held.length }, release);

  const iterator = batches[Symbol.asyncIterator]();
  try {
    for (;;) {
      const coming = iterator.next();
      if (mayStall && held.length > 0 && (await stalls(coming, patience))) {
        patience = LATER_STALL_MILLISECONDS;
        yield releaseAll();
      }
      const { done, value: batch } = await coming;
      if (done) break;
      const ready: Item[] = [];
      for (const item of batch) {
        const opened = open(item);
        const next = opened instanceof Promise ? await opened : opened;
        if (next.cell) next.lines = formLines(next.cell.text);
        if (next.cell && next.lines) forms.learn(next.cell.text, next.lines);
        characters += next.cell?.text.length ?? 0;
        held.push(next);
        while (held.length > 0 && (!held[0].lines || held.length > RECORDS_AHEAD || characters > CHARACTERS_AHEAD)) {
          ready.push(release());
        }
      }
      yield ready;
    }
  } catch (error) {
    yield releaseAll();
    throw error;
  } finally {
    // A stalled pipe would never answer.
    iterator.return?.().catch(() => {});
  }
  yield releaseAll();
}

/** Plain records take no turn of the event loop. */
function open(item: Item): Held | Promise<Held> {
  if (item instanceof Failure) return { item };
  const cell = openCell(item.text);
  const title = item.title && cleanTitle(item.title);
  const hold = ([cell, title]: [Cell, string | undefined]): Held => {
    if (title) item.title = title;
    return { item, cell };
  };
  if (!(cell instanceof Promise || title instanceof Promise)) return hold([cell, title]);
  return Promise.all([cell, title]).then(hold, (error) => ({ item: new Failure(item.place as string, error) }));
}

function stalls(coming: Promise<unknown>, milliseconds: number): Promise<boolean> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, milliseconds, true);
    const arrive = (): void => {
      clearTimeout(timer);
      resolve(false);
    };
    coming.then(arrive, arrive);
  });
}
