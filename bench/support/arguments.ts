import { basename } from "node:path";

/** The first argument: the folder that holds keyphrases/, books/ and the other benchmark data. */
export function dataFolder(furtherArguments = ""): string {
  if (process.argv[2]) return process.argv[2];
  console.error(`usage: npx tsx bench/${basename(process.argv[1])} DATA_FOLDER ${furtherArguments}`.trim());
  process.exit(2);
}

/** The size given at this position after the data folder, counted from 0. */
export function sizeArgument(position: number, fallback: number): number {
  const size = Number(process.argv[3 + position] ?? fallback);
  if (size > 0) return size;
  console.error(`expected a positive number, not ${process.argv[3 + position]}`);
  process.exit(2);
}
