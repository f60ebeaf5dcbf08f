import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { inspect } from "node:util";
import { afterAll, afterEach, describe, expect, test, vi } from "vitest";
import { openServerStore } from "../../../src/stores/server/server-store.js";
import { InputError, OptionError } from "../../../src/support/errors.js";
import { MAPPING, mockServer } from "./mock-server.js";

const EMPTY = { documents: 0, languages: [], settings: { language: "en" } };
const describeIndex = (url, options = {}) => openServerStore(url, { retryDelay: 0, ...options }).describe();

afterEach(() => vi.unstubAllEnvs());

describe("retries", () => {
  test.each([429, 500, 502, 503, 504])("HTTP %i is tried again", async (status) => {
    const server = await mockServer({
      _mapping: ({ call }) => (call < 2 ? { status, body: "busy" } : { body: MAPPING }),
    });
    expect(await describeIndex(server.url)).toEqual(EMPTY);
    expect(server.sent("_mapping")).toHaveLength(3);
  });

  test("they are bounded, and each waits longer", async () => {
    const body = { error: { type: "rejected_execution_exception", reason: "queue is full" } };
    const server = await mockServer({ _mapping: () => ({ status: 429, body }) });
    await expect(describeIndex(server.url, { retries: 3, retryDelay: 0.04 })).rejects.toThrow(
      `${server.url}: HTTP 429: rejected_execution_exception: queue is full (tried 4 times)`,
    );
    const times = server.requests.map(({ time }) => time);
    expect(times).toHaveLength(4);
    for (const [retry, least] of [18, 38, 78].entries()) expect(times[retry + 1] - times[retry]).toBeGreaterThan(least);
  });

  test("Retry-After is heeded", async () => {
    const busy = { status: 503, headers: { "retry-after": "1" }, body: "" };
    const server = await mockServer({ _mapping: ({ call }) => (call === 0 ? busy : { body: MAPPING }) });
    await describeIndex(server.url);
    expect(server.requests[1].time - server.requests[0].time).toBeGreaterThan(990);
  });

  test.each([400, 401, 403, 404])("HTTP %i is final", async (status) => {
    const server = await mockServer({ _mapping: () => ({ status, body: { error: "no" } }) });
    await expect(describeIndex(server.url)).rejects.toThrow(`HTTP ${status}`);
    expect(server.requests).toHaveLength(1);
  });

  test("a server that never answered is not waited for", async () => {
    const server = await mockServer({ _mapping: (_, response) => void response.destroy() });
    await expect(describeIndex(server.url)).rejects.toThrow(/the connection failed/);
    expect(server.requests).toHaveLength(1);
  });

  test("an answer that stalls ends at the timeout", async () => {
    const server = await mockServer({ _mapping: (_, response) => void response.write("{") });
    await expect(describeIndex(server.url, { timeout: 0.2 })).rejects.toThrow(/no answer within 0.2 s/);
  });

  test("a web page is not taken for an answer", async () => {
    const server = await mockServer({ _mapping: () => ({ body: "<html>Sign in</html>" }) });
    await expect(describeIndex(server.url)).rejects.toThrow(/not JSON/);
  });
});

describe("credentials", () => {
  const basic = Buffer.from("annabel:pä$$:word").toString("base64");
  const signIn = () => {
    vi.stubEnv("PHRASERANK_USERNAME", "annabel");
    vi.stubEnv("PHRASERANK_PASSWORD", "pä$$:word");
  };

  test("come from the environment", async () => {
    const server = await mockServer();
    await describeIndex(server.url);
    expect(server.requests.at(-1).headers.authorization).toBeUndefined();
    signIn();
    await describeIndex(server.url);
    expect(server.requests.at(-1).headers.authorization).toBe(`Basic ${basic}`);
  });

  test.each([401, 403, 500])("stay out of an HTTP %i error that repeats them", async (status) => {
    signIn();
    const reason = `user annabel, password pä$$:word, header Basic ${basic}`;
    const server = await mockServer({ _mapping: () => ({ status, body: { error: { reason } } }) });
    const store = openServerStore(server.url, { retries: 0 });
    const error = await store.describe().catch((thrown) => thrown);
    expect(error).toBeInstanceOf(InputError);
    const visible = inspect([error, store], { depth: null, showHidden: true });
    for (const secret of ["annabel", "pä$$", basic]) expect(visible).not.toContain(secret);
  });

  test.each([301, 302, 307, 308])("do not follow an HTTP %i redirect", async (status) => {
    signIn();
    const elsewhere = await mockServer();
    const headers = { location: `${elsewhere.url}/_mapping` };
    const server = await mockServer({ _mapping: () => ({ status, headers, body: "" }) });
    await expect(describeIndex(server.url)).rejects.toThrow(/redirects/);
    expect(elsewhere.requests).toEqual([]);
  });
});

describe("TLS", () => {
  const folder = mkdtempSync(join(tmpdir(), "phraserank-tls-"));
  afterAll(() => rmSync(folder, { recursive: true }));

  function certificate(name, extra = "") {
    const request = `req -x509 -newkey rsa:2048 -nodes -days 2 -subj /CN=${name} -keyout ${name}.key -out ${name}.pem ${extra}`;
    execFileSync("openssl", request.trim().split(" "), { cwd: folder, stdio: "pipe" });
    return { key: readFileSync(join(folder, `${name}.key`)), cert: readFileSync(join(folder, `${name}.pem`)) };
  }
  certificate("authority");
  certificate("stranger");
  const signed = "-CA authority.pem -CAkey authority.key";
  const valid = certificate("valid", `${signed} -addext subjectAltName=IP:127.0.0.1`);
  const misnamed = certificate("misnamed", signed);
  const caFile = join(folder, "authority.pem");

  test("a private CA is trusted only when given", async () => {
    const server = await mockServer({}, valid);
    await expect(describeIndex(server.url)).rejects.toThrow(/not trusted.*--ca-file/);
    await expect(describeIndex(server.url, { caFile: join(folder, "stranger.pem") })).rejects.toThrow(/not trusted/);
    expect(server.requests).toEqual([]);
    expect(await describeIndex(server.url, { caFile })).toEqual(EMPTY);
  });

  test("the certificate must name the host", async () => {
    const server = await mockServer({}, misnamed);
    await expect(describeIndex(server.url, { caFile })).rejects.toThrow(/not trusted.*does not match/);
  });

  test("NODE_TLS_REJECT_UNAUTHORIZED does not turn verification off", async () => {
    vi.stubEnv("NODE_TLS_REJECT_UNAUTHORIZED", "0");
    const server = await mockServer({}, valid);
    await expect(describeIndex(server.url)).rejects.toThrow(/not trusted/);
  });

  test("a mistaken scheme or CA file is named", async () => {
    const plain = await mockServer();
    const asHttps = plain.url.replace("http:", "https:");
    await expect(describeIndex(asHttps)).rejects.toThrow(/plain http/);
    expect(() => openServerStore(plain.url, { caFile })).toThrow(/not https/);
    writeFileSync(join(folder, "notes.txt"), "no certificate here");
    for (const name of ["notes.txt", "absent.pem"]) {
      expect(() => openServerStore(asHttps, { caFile: join(folder, name) })).toThrow(OptionError);
    }
  });
});
