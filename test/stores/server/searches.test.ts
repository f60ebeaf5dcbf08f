import { expect, test } from "vitest";
import { openServerStore } from "../../../src/stores/server/server-store.js";
import { mockServer, searchAnswer } from "./mock-server.js";

const wind = { term: "wind", word: "wind", weight: 1 };
const hits = { total: { value: 1 }, hits: [{ _id: "7", _score: 2, _source: { id: 7 } }] };
const questions = {
  describe: (store) => store.describe(),
  nearest: (store) => store.nearest({ terms: [wind], limit: 5 }),
  documentFrequencies: (store) => store.documentFrequencies([wind]),
  tagCounts: (store) => store.tagCounts(5),
};
const failures = [{ reason: { type: "io_exception", reason: "disk fault" } }];
const partialAnswers = [
  ["a timeout", { timed_out: true }, /timed out/],
  ["a failed shard", { _shards: { total: 3, successful: 2, failed: 1, failures } }, /1 of 3 shards: io_exception/],
  ["an offline shard", { _shards: { total: 3, successful: 1, failed: 0 } }, /2 of 3 shards/],
  ["an error inside a 200", { status: 400, error: { root_cause: [{ reason: "bad field" }] } }, /400: bad field/],
];

for (const [name, ask] of Object.entries(questions)) {
  test.each(partialAnswers)(`${name} takes %s as an error, not as a short answer`, async (_, fault, message) => {
    const server = await mockServer({ _msearch: () => searchAnswer({ hits, ...fault }) });
    await expect(ask(openServerStore(server.url, { retryDelay: 0 }))).rejects.toThrow(message);
  });
}

test("a search that the server turned away goes again", async () => {
  const server = await mockServer({
    _msearch: ({ call }) => searchAnswer(call === 0 ? { status: 429, error: { reason: "busy" } } : { hits }),
  });
  expect(await questions.nearest(openServerStore(server.url, { retryDelay: 0 }))).toEqual([
    { id: 7, score: 2, tags: [], keyphrases: [] },
  ]);
});

test("more hits than a server gives is an error", async () => {
  const server = await mockServer({ _msearch: () => searchAnswer({ hits: { ...hits, total: { value: 10_001 } } }) });
  await expect(openServerStore(server.url).nearest({ terms: [wind], limit: 20_000 })).rejects.toThrow(/at most 10000/);
});
