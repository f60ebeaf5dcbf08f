import type { Extraction } from "../../batch/extract.js";
import { withOwnDigits } from "../../documents/exact-numbers.js";
import type { SourceDocument } from "../../documents/types.js";
import type { Explanation, Occurrence } from "../../phrases/types.js";
import { note } from "../messages.js";
import { formatOf, type OutputFlags } from "../shared-flags.js";
import { exactNumber, restoreNumbers } from "./json-numbers.js";
import { withKeptFields } from "./kept-fields.js";
import { cellText } from "./layout.js";
import { writeRecords } from "./write.js";

type Extractions = AsyncIterable<{ document: SourceDocument; result: Extraction }>;
type Flags = OutputFlags & { keep?: boolean; occurrences?: boolean; explain?: boolean };

const SHOWN_SIGNALS = 3;
const SHOWN_FIELD_LENGTH = 100;

export async function writeExtractions(extractions: Extractions, flags: Flags): Promise<void> {
  let unsupported = 0;
  async function* records<Item>(shape: (document: SourceDocument, result: Extraction) => Item): AsyncGenerator<Item> {
    for await (const { document, result } of extractions) {
      if (result.language === "und" && result.keyphrases.length > 0) unsupported++;
      yield shape(document, result);
    }
  }

  const format = formatOf(flags);
  if (format === "json" || format === "jsonl") {
    await writeRecords(records(flags.keep ? keptRecord : ({ id }, result) => ({ id, ...result })), {}, flags);
  } else if (format === "csv" && flags.keep) {
    await writeRecords(records(keptRow), {}, flags);
  } else {
    const columns = ["phrase", "score", "count"];
    if (flags.occurrences) columns.push("occurrences");
    if (flags.explain) columns.push("explanation");
    const rows = records(({ id, fields }, { language, keyphrases }) => ({
      id,
      fields,
      language,
      rows: keyphrases.map(phraseRow),
    }));
    await writeRecords(
      rows,
      {
        columns: ["id", "language"],
        list: { field: "rows", columns },
        forPeople: (record) => ({ ...record, language: `(${record.language})` }),
        footer: ({ fields }) => (flags.keep ? Object.keys(fields).map((name) => fieldLine(fields, name)) : []),
      },
      flags,
    );
  }
  if (unsupported > 0) {
    const count = unsupported === 1 ? "1 document is" : `${unsupported} documents are`;
    note(`${count} in no supported language ("und"), and got language-neutral rules; --language overrides that`);
  }
}

function keptRecord(document: SourceDocument, result: Extraction): object {
  return Object.fromEntries(withKeptFields(document, { id: document.id, ...result }));
}

/** A table's rows come out as they went in, with one more column. Any other document needs its id too. */
function keptRow(document: SourceDocument, result: Extraction): object {
  const keyphrases = result.keyphrases.map(({ phrase }) => phrase);
  const { id, columns } = document;
  if (columns) return withKeptFields(document, { keyphrases });
  return new Map([["id", id], ...withKeptFields(document, { id, keyphrases })]);
}

function phraseRow({ occurrences, explanation, ...rest }: Extraction["keyphrases"][number]): object {
  return { ...rest, occurrences: occurrences?.map(spanText), explanation: explanation && explanationText(explanation) };
}

function spanText({ start, end, field }: Occurrence): string {
  return `${field ? `${field} ` : ""}${start}-${end}`;
}

function explanationText({ words, signals }: Explanation): string {
  const ranks = words.map(({ rank }) => rank.toFixed(1)).join(", ");
  const effects = signals
    .slice(0, SHOWN_SIGNALS)
    .map(({ name, effect }) => `${name} ${effect > 0 ? "+" : ""}${effect.toFixed(1)}`);
  return [`word ranks ${ranks}`, ...effects].join("; ");
}

function fieldLine(fields: object, name: string): string {
  const text = restoreNumbers(cellText(withOwnDigits(fields, name, exactNumber)));
  return `${name}: ${text.length > SHOWN_FIELD_LENGTH ? `${text.slice(0, SHOWN_FIELD_LENGTH)}…` : text}`;
}
