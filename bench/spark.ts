// The Spark example in local mode beside one process. Needs `spark-submit` on the PATH.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { dataFolder, sizeArgument } from "./support/arguments.js";
import { CLI, scratchFolder } from "./support/process.js";
import { printTable } from "./support/table.js";

const EXAMPLE = fileURLToPath(new URL("../examples/spark/keyphrases.py", import.meta.url));
const data = dataFolder("[PARTITIONS]");
const partitions = sizeArgument(0, 7);
// English questions, and news in two other languages, mixed in every partition.
const inputs = ["tags/cooking-train", "keyphrases/languages/fr-wikinews", "keyphrases/languages/ru-news"].map((name) =>
  join(data, `${name}.jsonl.gz`),
);

const folder = scratchFolder();
writeFileSync(join(folder, "phraserank"), `#!/bin/sh\nexec node ${JSON.stringify(CLI)} "$@"\n`, { mode: 0o755 });
const env = { ...process.env, PATH: folder + delimiter + process.env.PATH, SPARK_LOCAL_IP: "127.0.0.1" };
const run = (program: string, args: string[]) =>
  execFileSync(program, args, { env, maxBuffer: 1 << 30, stdio: "pipe" }).toString("latin1");

const output = join(folder, "out");
const local = ["--master", "local[2]", "--conf", "spark.ui.enabled=false"];
run("spark-submit", [...local, EXAMPLE, inputs.join(","), output, String(partitions)]);

const parts = (name: string) =>
  readdirSync(join(output, name)).flatMap((file) => (file.startsWith("part-") ? join(output, name, file) : []));
const sorted = (lines: string) => lines.split("\n").sort().join("\n");
const comparisons = [
  {
    name: "extract, sorted",
    spark: sorted(
      parts("keyphrases")
        .map((path) => readFileSync(path, "latin1"))
        .join(""),
    ),
    single: sorted(run("phraserank", ["extract", ...inputs, "--format", "jsonl", "--workers", "1"])),
  },
  {
    name: "count, merged",
    spark: run("phraserank", ["count", "--merge", ...parts("counts")]),
    single: run("phraserank", ["count", ...inputs, "--workers", "1"]),
  },
];

printTable(
  `Spark in local mode, ${parts("keyphrases").length} partitions, beside one process`,
  ["Output", "Lines", "Bytes", "Equal byte for byte"],
  comparisons.map(({ name, spark, single }) => [
    name,
    spark.split("\n").length - 1,
    spark.length,
    spark === single ? "yes" : "no",
  ]),
);
if (comparisons.some(({ spark, single }) => spark !== single)) process.exitCode = 1;
