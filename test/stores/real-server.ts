import { randomUUID } from "node:crypto";
import { onTestFinished } from "vitest";

/** The address of a throwaway OpenSearch or Elasticsearch without security. Tests that need one skip when it is unset. */
export const SERVER = process.env.PHRASERANK_TEST_SERVER;

/** A string body is newline-delimited JSON. */
export async function rest(method, url, body = undefined) {
  const lines = typeof body === "string";
  const response = await fetch(url, {
    method,
    headers: { "content-type": lines ? "application/x-ndjson" : "application/json" },
    body: lines ? body : JSON.stringify(body),
  });
  const answer = await response.json();
  if (!response.ok || answer.errors) throw new Error(JSON.stringify(answer));
  return answer;
}

/** The URL of an index that does not exist yet, and is deleted when the test ends. */
export function newIndexUrl() {
  const url = `${SERVER}/phraserank-test-${randomUUID()}`;
  onTestFinished(async () => void (await rest("DELETE", `${url}?ignore_unavailable=true`)));
  return url;
}

/** Builds an index without phraserank. `sources` maps each `_id` to its document. */
export async function indexWith(definition, sources) {
  const url = newIndexUrl();
  await rest("PUT", url, definition);
  const lines = Object.entries(sources).flatMap(([_id, source]) => [{ index: { _id } }, source]);
  await rest("POST", `${url}/_bulk?refresh=true`, lines.map((line) => `${JSON.stringify(line)}\n`).join(""));
  return url;
}
