import type { SourceDocument } from "../../documents/types.js";
import { InputError, OptionError } from "../../support/errors.js";
import { defineCommand } from "../command.js";
import { extractionOptions } from "../extraction-options.js";
import { choiceFlag, grouped, textFlag } from "../flags.js";
import { readInputs } from "../inputs.js";
import { printableJson } from "../output/printable.js";
import { writeText } from "../output/write.js";
import { graphFlags, inputFlags, outputFlags } from "../shared-flags.js";

export const graphCommand = defineCommand({
  name: "graph",
  operands: "[INPUT]",
  describe: "Write one document's ranked word graph",
  examples: [
    ["graph article.md", "As JSON that graphology imports"],
    ["graph posts.jsonl --id 42 --out post.gexf", "One record of many, for Gephi"],
  ],
  flags: {
    ...inputFlags,
    ...grouped("Input:", { id: textFlag("The document to take, if the input holds several") }),
    ...graphFlags,
    ...grouped("Output:", {
      format: choiceFlag("Output format (by default as --out is named, else the first)", ["json", "gexf"]),
      out: outputFlags.out,
    }),
  },
  async run(inputs, flags) {
    const { rankedGraph } = await import("../../phrases/ranked-graph.js");
    const options = await extractionOptions(flags);
    const { title, text } = await onlyDocument(readInputs(inputs, flags), flags.id);
    const graph = rankedGraph({ title, text }, options);
    const isGexf = flags.format ? flags.format === "gexf" : /\.gexf(\.gz)?$/i.test(flags.out ?? "");
    const output = isGexf ? (await import("../output/gexf.js")).toGexf(graph) : printableJson(graph);
    await writeText(`${output}\n`, flags.out);
  },
});

async function onlyDocument(documents: AsyncIterable<SourceDocument>, id: string | undefined): Promise<SourceDocument> {
  let found: SourceDocument | undefined;
  for await (const document of documents) {
    if (String(document.id) === id) return document;
    if (id !== undefined) continue;
    if (found) throw new OptionError(`the input holds several documents; choose one, as in --id ${found.id}`);
    found = document;
  }
  if (found) return found;
  throw new InputError(id === undefined ? "no document was read" : `no document has the id ${JSON.stringify(id)}`);
}
