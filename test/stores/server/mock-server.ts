import { createServer } from "node:http";
import { createServer as createTlsServer } from "node:https";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";

export const SHARDS = { total: 2, successful: 2, failed: 0 };
export const MAPPING = { posts: { mappings: { _meta: { phraserank: { version: 2, settings: { language: "en" } } } } } };

export const ndjson = (body) =>
  body
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
export const bulkKeys = (body) => ndjson(body).flatMap((line) => (line.index ?? line.delete)?._id ?? []);
export const bulkAnswer = (body, item = (_key) => ({ status: 201 })) => ({
  body: { items: bulkKeys(body).map((key) => ({ index: item(key) })) },
});
export const searchAnswer = (overrides) => ({
  body: { responses: [{ timed_out: false, _shards: SHARDS, hits: { total: { value: 0 }, hits: [] }, ...overrides }] },
});

const healthy = {
  _mapping: () => ({ body: MAPPING }),
  _bulk: ({ body }) => bulkAnswer(body),
  _refresh: () => ({ body: { _shards: SHARDS } }),
  _msearch: () => searchAnswer({}),
};

/**
 * A loopback stand-in for an index named `posts`, closed when the test ends. A handler is chosen by the path's last
 * part and gives `{ status?, headers?, body }`, or nothing if it has dealt with the response itself.
 */
export async function mockServer(handlers = {}, tls = undefined) {
  const requests = [];
  const listener = async (incoming, response) => {
    const endpoint = incoming.url.split("?")[0].split("/").at(-1);
    const call = requests.filter((request) => request.endpoint === endpoint).length;
    const request = { endpoint, call, method: incoming.method, path: incoming.url, headers: incoming.headers };
    requests.push(request);
    request.body = await text(incoming);
    request.time = performance.now();
    const answer = await (handlers[endpoint] ?? healthy[endpoint])(request, response);
    if (!answer) return;
    response.writeHead(answer.status ?? 200, answer.headers);
    response.end(typeof answer.body === "string" ? answer.body : JSON.stringify(answer.body));
  };
  const server = tls ? createTlsServer(tls, listener) : createServer(listener);
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  return {
    url: `${tls ? "https" : "http"}://127.0.0.1:${server.address().port}/posts`,
    requests,
    sent: (endpoint) => requests.filter((request) => request.endpoint === endpoint),
  };
}
