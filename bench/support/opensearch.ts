import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const SCRIPT = fileURLToPath(new URL("../../.ci/opensearch", import.meta.url));

/** Starts an empty OpenSearch on loopback, which goes when the benchmark ends. */
export function startOpenSearch() {
  const folder = mkdtempSync(join(tmpdir(), "phraserank-opensearch-"));
  const run = (action: string) => execFileSync("bash", [SCRIPT, action, folder], { encoding: "utf8" }).trim();
  process.on("exit", () => {
    run("kill");
    rmSync(folder, { recursive: true, force: true });
  });
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(1));
  return { url: run("start"), kill: () => run("kill"), restart: () => run("start") };
}

/** A string body is newline-delimited JSON. */
export async function rest(method: string, url: string, body?: object | string) {
  const lines = typeof body === "string";
  const response = await fetch(url, {
    method,
    headers: { "content-type": lines ? "application/x-ndjson" : "application/json", connection: "close" },
    body: lines ? body : JSON.stringify(body),
  });
  const answer = await response.json();
  if (!response.ok || answer.errors) throw new Error(`${url}: ${JSON.stringify(answer).slice(0, 500)}`);
  return answer;
}
