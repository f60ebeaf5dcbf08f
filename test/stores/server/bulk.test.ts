import { setTimeout as sleep } from "node:timers/promises";
import { expect, test, vi } from "vitest";
import { openServerStore } from "../../../src/stores/server/server-store.js";
import { bulkAnswer, bulkKeys, MAPPING, mockServer, ndjson } from "./mock-server.js";

const settings = { language: "en" };
const post = (id, word = "wind") => ({ id, tags: [], keyphrases: [], titleTerms: [], textTerms: [word] });
const posts = (count) => Array.from({ length: count }, (_, id) => post(id));
const write = (server, put, options = {}) =>
  openServerStore(server.url, { retryDelay: 0, ...options }).write({ settings, put });
const failure = (status, type) => ({ status, error: { type, reason: "because" } });
const keysSent = (server) => server.sent("_bulk").map(({ body }) => bulkKeys(body));

test("the input waits while the server is busy", async () => {
  let release = () => {};
  const released = new Promise((resolve) => {
    release = resolve;
  });
  const server = await mockServer({ _bulk: ({ body }) => released.then(() => bulkAnswer(body)) });
  let read = 0;
  function* counted() {
    for (; read < 10_000; read++) yield post(read);
  }
  const writing = write(server, counted());
  await vi.waitUntil(() => server.sent("_bulk").length > 0, { timeout: 30_000 });
  await sleep(100);
  expect(read).toBeLessThanOrEqual(2000);
  expect(server.sent("_bulk")).toHaveLength(1);
  release();
  expect((await writing).written).toBe(10_000);
  expect(server.requests.slice(-3).map(({ endpoint }) => endpoint)).toEqual(["_bulk", "_refresh", "_msearch"]);
});

test("long documents make smaller batches", async () => {
  const server = await mockServer();
  const long = (id) => ({ ...post(id), textTerms: Array(250_000).fill("wind") });
  await write(server, [1, 2, 3].map(long));
  expect(keysSent(server)).toEqual([["1", "2"], ["3"]]);
});

test.each([429, 503])("only the items that failed with %i go again", async (status) => {
  const server = await mockServer({
    _bulk: ({ body, call }) =>
      bulkAnswer(body, (key) => (Number(key) > call ? failure(status, "busy") : { status: 201 })),
  });
  expect((await write(server, posts(3))).written).toBe(3);
  expect(keysSent(server)).toEqual([["0", "1", "2"], ["1", "2"], ["2"]]);
});

test("an item that is always turned away ends the write", async () => {
  const server = await mockServer({ _bulk: ({ body }) => bulkAnswer(body, () => failure(429, "busy")) });
  await expect(write(server, posts(2), { retries: 2 })).rejects.toThrow(
    /2 of 2 writes.*429: busy.*tried 3 times.*incomplete/,
  );
});

test("a lost connection sends the same ids again", async () => {
  const server = await mockServer({
    _bulk: ({ body, call }, response) => (call === 0 ? void response.destroy() : bulkAnswer(body)),
  });
  expect((await write(server, posts(2))).written).toBe(2);
  expect(keysSent(server)).toEqual([
    ["0", "1"],
    ["0", "1"],
  ]);
});

test("a retry cannot put an old version over a newer one", async () => {
  const server = await mockServer({
    _bulk: ({ body, call }) => bulkAnswer(body, () => (call === 0 ? failure(429, "busy") : { status: 200 })),
  });
  expect((await write(server, [post(7, "old"), post("7", "new")])).written).toBe(2);
  expect(server.sent("_bulk").map(({ body }) => ndjson(body).flatMap(({ terms }) => terms ?? []))).toEqual([
    ["new"],
    ["new"],
  ]);
});

test("each refused document is reported, and the rest are stored", async () => {
  const server = await mockServer({
    _bulk: ({ body }) => bulkAnswer(body, (key) => (key % 2 ? failure(400, "parsing") : { status: 201 })),
  });
  const problems = [];
  expect((await write(server, posts(5), { onProblem: (problem) => problems.push(problem) })).written).toBe(3);
  expect(problems).toEqual(
    [1, 3].map((id) => ({ place: server.url, cause: `document ${id} was refused: parsing: because` })),
  );
  await expect(write(server, posts(5))).rejects.toThrow("document 1 was refused");
});

test("a blocked index stops the write at once", async () => {
  const server = await mockServer({ _bulk: ({ body }) => bulkAnswer(body, () => failure(403, "cluster_block")) });
  await expect(write(server, posts(5000), { onProblem() {} })).rejects.toThrow(/403: cluster_block/);
  expect(server.sent("_bulk")).toHaveLength(1);
});

test("a batch too large for a proxy is split", async () => {
  const server = await mockServer({
    _bulk: ({ body }) => (body.length > 300 ? { status: 413, body: "" } : bulkAnswer(body)),
  });
  const problems = [];
  const put = [...posts(9), post("big", "w".repeat(250))];
  expect((await write(server, put, { onProblem: ({ cause }) => problems.push(cause) })).written).toBe(9);
  expect(problems).toEqual([expect.stringMatching(/"big".*413/)]);
});

test("an answer that leaves items out is an error", async () => {
  const server = await mockServer({ _bulk: () => ({ body: { items: [{ index: { status: 201 } }] } }) });
  await expect(write(server, posts(2))).rejects.toThrow(/answered for 1 of 2/);
});

test("a refresh that fails on a shard is an error", async () => {
  const server = await mockServer({ _refresh: () => ({ body: { _shards: { total: 2, successful: 1, failed: 1 } } }) });
  await expect(write(server, posts(1))).rejects.toThrow(/refresh failed on 1 of 2 shards/);
});

const marked = (mark) => ({ posts: { mappings: { _meta: { phraserank: mark } } } });

test.each([
  ["another program's", { posts: { mappings: {} } }, /not made by phraserank/],
  ["an alias of several", { ...MAPPING, other: { mappings: {} } }, /not made by phraserank/],
  ["a newer", marked({ version: 3, settings }), /newer phraserank/],
  ["a damaged", marked({ version: 1 }), /damaged/],
  ["another language's", marked({ version: 1, settings: { language: "fr" } }), /other settings/],
])("%s index is only ever read", async (_, body, message) => {
  const server = await mockServer({ _mapping: () => ({ body }) });
  await expect(openServerStore(server.url).write({ settings, remove: [1], put: posts(1) })).rejects.toThrow(message);
  expect(new Set(server.requests.map(({ method }) => method))).toEqual(new Set(["GET"]));
});

test("an index that another program creates at the same moment is left alone", async () => {
  const server = await mockServer({
    _mapping: ({ call }) =>
      call === 0
        ? { status: 404, body: failure(404, "index_not_found_exception") }
        : { body: { posts: { mappings: {} } } },
    posts: () => ({ status: 400, body: failure(400, "resource_already_exists_exception") }),
  });
  await expect(write(server, posts(1))).rejects.toThrow(/not made by phraserank/);
  expect(server.sent("_bulk")).toEqual([]);
});
