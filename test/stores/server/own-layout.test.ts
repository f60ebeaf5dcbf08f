import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { openServerStore } from "../../../src/stores/server/server-store.js";
import { indexWith, newIndexUrl, rest, SERVER } from "../real-server.js";
import { mockServer, ndjson } from "./mock-server.js";

const fixture = (name) => JSON.parse(readFileSync(new URL(`fixtures/${name}.json`, import.meta.url), "utf8"));
const { definition, sources } = fixture("format-2");
const settings = { language: "en", stopWords: ["thanks"] };
const pan = { id: 1, title: "Rusty pan", tags: ["cast-iron"], keyphrases: ["iron pan", "rust"] };
const put = [
  {
    ...pan,
    titleTerms: ["rusti", "pan"],
    textTerms: ["iron", "pan", "rust"],
    titleWords: ["rusty", "pan"],
    textWords: ["my", "iron", "pan", "rusts"],
    textForms: ["ironpan"],
  },
  {
    id: "b.txt",
    key: "file:b",
    origin: "/b.txt",
    file: { path: "/b.txt", name: "b.txt" },
    snippet: "Eggs stick",
    tags: [],
    keyphrases: ["iron pan"],
    titleTerms: [],
    textTerms: ["egg", "stick", "iron", "pan"],
  },
];
const query = (term) => ({ terms: [{ term, word: term, weight: 1 }], limit: 50 });

test("what is written is format 2", async () => {
  const missing = { status: 404, body: { error: { type: "index_not_found_exception" } } };
  const server = await mockServer({
    _mapping: ({ call }) => (call === 0 ? missing : { body: { posts: definition } }),
    posts: () => ({ body: { acknowledged: true } }),
  });
  await openServerStore(server.url).write({ settings, put });
  expect(JSON.parse(server.sent("posts")[0].body)).toEqual(definition);
  expect(ndjson(server.sent("_bulk")[0].body)).toEqual(
    Object.entries(sources).flatMap(([_id, source]) => [{ index: { _id } }, source]),
  );
});

describe.skipIf(!SERVER)("on a real server", () => {
  test.each(["format-1", "format-2"])("%s opens", async (name) => {
    const store = openServerStore(await indexWith(fixture(name).definition, fixture(name).sources));
    expect(await store.describe()).toMatchObject({ documents: 2, settings });
    expect(await store.nearest(query("rusti"))).toMatchObject([pan]);
  });

  test("key phrases are ready for facets", async () => {
    const url = newIndexUrl();
    await openServerStore(url).write({ settings, put });
    const { aggregations } = await rest("POST", `${url}/_search`, {
      aggs: { facet: { terms: { field: "keyphrases" } } },
    });
    expect(aggregations.facet.buckets).toEqual([
      { key: "iron pan", doc_count: 2 },
      { key: "rust", doc_count: 1 },
    ]);
  });

  test("scores do not depend on the shards", async () => {
    const many = Object.fromEntries(Array.from({ length: 20 }, (_, id) => [id, { id, terms: id % 3 ? "egg" : "pan" }]));
    const store = openServerStore(await indexWith({ ...definition, settings: { number_of_shards: 3 } }, many));
    const hits = await store.nearest(query("pan"));
    expect(hits).toHaveLength(7);
    expect(new Set(hits.map(({ score }) => score)).size).toBe(1);
  });

  test("a document that the server refuses is reported, and the rest is stored", async () => {
    const problems = [];
    const store = openServerStore(newIndexUrl(), { onProblem: ({ cause }) => problems.push(cause) });
    const huge = { ...put[0], id: "huge", tags: ["x".repeat(40_000)] };
    expect(await store.write({ settings, put: [huge, ...put] })).toEqual({ written: 2, removed: 0, documents: 2 });
    expect(problems).toEqual([expect.stringMatching(/^document "huge" was refused: .*immense term/)]);
  });

  test("an offline shard is an error", async () => {
    const url = newIndexUrl();
    const onlyOne = { number_of_shards: 2, number_of_replicas: 0, "routing.allocation.total_shards_per_node": 1 };
    await rest("PUT", `${url}?timeout=2s`, { ...definition, settings: onlyOne });
    await expect(openServerStore(url, { retries: 0 }).nearest(query("pan"))).rejects.toThrow(/shard/);
  });

  test("field names are refused for an index of ours", async () => {
    const store = openServerStore(await indexWith(definition, sources), { indexTextFields: ["title"] });
    await expect(store.describe()).rejects.toThrow(/leave them out/);
  });
});
