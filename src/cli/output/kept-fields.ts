import { withOwnDigits } from "../../documents/exact-numbers.js";
import type { SourceDocument } from "../../documents/types.js";
import { exactNumber } from "./json-numbers.js";

/**
 * A document's own fields in their order, followed by `added`. A field whose name is taken by a different value is
 * kept as `input_<name>`.
 */
export function withKeptFields(document: SourceDocument, added: Record<string, unknown>): Map<string, unknown> {
  const { fields, columns = Object.keys(fields) } = document;
  const row = new Map<string, unknown>();
  for (const column of columns) {
    let name = column;
    // The id came from this very field, unless --id-field chose another or the field is empty.
    if (Object.hasOwn(added, name) && !(name === "id" && fields.id === added.id)) {
      do name = `input_${name}`;
      while (Object.hasOwn(fields, name));
    }
    row.set(name, withOwnDigits(fields, column, exactNumber));
  }
  for (const [name, value] of Object.entries(added)) if (!row.has(name)) row.set(name, value);
  return row;
}
