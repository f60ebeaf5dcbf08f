// The modules that threads and processes start from. A bundle that runs without the package's files has none.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

function ownFile(path: string): string | undefined {
  // A bundler makes this address the bundle's own, the one that it had at build time, or undefined.
  const [folder] = /^file:.*\/support\/(?=own-files\.[jt]s$)/.exec(import.meta.url) ?? [];
  const file = folder && join(fileURLToPath(folder), path);
  return file && existsSync(file) ? file : undefined;
}

export const workerFile = (): string | undefined => ownFile("../../dist/batch/worker.js");
export const pdfProcessFile = (): string | undefined => ownFile("../../dist/documents/formats/pdf-process.js");
