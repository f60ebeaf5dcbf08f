import { afterEach, expect, test, vi } from "vitest";
import { parseAddress } from "../../../src/stores/server/address.js";
import { credentialsFor } from "../../../src/stores/server/credentials.js";
import { OptionError } from "../../../src/support/errors.js";

afterEach(() => vi.unstubAllEnvs());

test.each([
  ["http://127.0.0.1:9200/posts/", "http://127.0.0.1:9200/posts"],
  ["HTTPS://LOCALHOST:9200/proxy/posts-2024.v1", "https://localhost:9200/proxy/posts-2024.v1"],
  ["http://127.0.0.1:9200/beiträge", "http://127.0.0.1:9200/beitr%C3%A4ge"],
])("reads %s", (text, url) => {
  expect(parseAddress(text).url).toBe(url);
});

test.each(["", "/", "/_all", "/posts*", "/a,b", "/a%2Cb", "/%2A", "/Posts", "/a b", "/posts/_search", "/a/..", "/a?b"])(
  "refuses the path %j, which is not one index",
  (path) => {
    expect(() => parseAddress(`http://127.0.0.1:9200${path}`)).toThrow(OptionError);
  },
);

test.each([
  "https://ann:hunter2@localhost/posts",
  "https://ann:12/hunter2@localhost/posts",
  "https://ann:hunter2/posts",
  "https://localhost/posts?key=hunter2",
])("refuses %s without repeating it", (text) => {
  expect(() => parseAddress(text)).toThrow(OptionError);
  expect(() => parseAddress(text)).not.toThrow(/hunter2/);
});

test("credentials leave the machine only under TLS, unless allowed", () => {
  const remote = { url: "the index", encrypted: false, loopback: false };
  expect(credentialsFor(remote)).toBeUndefined();
  vi.stubEnv("PHRASERANK_API_KEY", "a2V5");
  expect(() => credentialsFor(remote)).toThrow(/in the clear/);
  expect(credentialsFor(remote, true).authorization).toBe("ApiKey a2V5");
  expect(credentialsFor({ ...remote, encrypted: true }).authorization).toBe("ApiKey a2V5");
});

test.each([
  [{ PHRASERANK_USERNAME: "ann" }, /set both/],
  [{ PHRASERANK_PASSWORD: "hunter2" }, /set both/],
  [{ PHRASERANK_PASSWORD: "hunter2", PHRASERANK_API_KEY: "a2V5" }, /not both/],
  [{ PHRASERANK_API_KEY: "id:key" }, /encoded form/],
])("refuses the environment %j", (variables, message) => {
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value);
  expect(() => credentialsFor(parseAddress("http://127.0.0.1/posts"))).toThrow(message);
});
