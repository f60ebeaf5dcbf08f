import { type ChildProcess, fork } from "node:child_process";
import type { Socket } from "node:net";
import { InputError, LimitError } from "../../support/errors.js";
import { pdfProcessFile } from "../../support/own-files.js";
import { type Bytes, collect } from "../bytes.js";
import type { Content } from "../formats.js";
import { MAX_CONTAINER_BYTES } from "../limits.js";
import type { Answer, Budget, Request } from "./pdf-process.js";

// PDF.js unpacks and loops without any limit, outside the heap too. Only a process of its own can be held to one.

const MEGABYTE = 2 ** 20;
const BASE_SECONDS = 10;
const SECONDS_PER_MEGABYTE = 10;
const MOST_SECONDS = 300;
const BASE_MEGABYTES = 600;
/** The file is copied on its way to PDF.js. */
const COPIES = 4;
/** The process waits this long for another PDF. */
const IDLE_MILLISECONDS = 5000;

let idle: { child: ChildProcess; timer: NodeJS.Timeout } | undefined;
let queue: Promise<unknown> = Promise.resolve();

export async function readPdf(bytes: Bytes): Promise<Content> {
  const content = await collect(bytes, MAX_CONTAINER_BYTES);
  const megabytes = content.length / MEGABYTE;
  const budget = {
    seconds: Math.min(Math.round(BASE_SECONDS + SECONDS_PER_MEGABYTE * megabytes), MOST_SECONDS),
    megabytes: Math.round(BASE_MEGABYTES + COPIES * megabytes),
  };
  const turn = queue.then(() => ask({ content, budget }));
  queue = turn.catch(() => {});
  const answer = await turn;
  if ("content" in answer) return answer.content;
  throw new (answer.isLimit ? LimitError : InputError)(answer.message);
}

function ask(request: Request): Promise<Answer> {
  const child = takeProcess();
  return new Promise((resolve, reject) => {
    let lastWords = "";
    child.stdout?.on("data", (chunk) => (lastWords += chunk));
    child.on("error", reject);
    child.on("close", () => reject(deathOf(lastWords, request.budget)));
    child.on("message", (answer: Answer) => {
      keepProcess(child);
      resolve(answer);
    });
    // A failure to send is a death, which "close" reports.
    child.send(request, () => {});
  });
}

function deathOf(lastWords: string, { seconds, megabytes }: Budget): Error {
  if (lastWords.endsWith("seconds"))
    return new LimitError(`the PDF takes longer than the limit of ${seconds} s to read`);
  if (lastWords.endsWith("megabytes"))
    return new LimitError(`the PDF needs more than the limit of ${megabytes} MB of memory`);
  return new InputError("not a readable PDF: the reader crashed on it");
}

function takeProcess(): ChildProcess {
  const waiting = idle;
  idle = undefined;
  clearTimeout(waiting?.timer);
  if (waiting?.child.connected) return holdEventLoop(waiting.child, "ref");
  const file = pdfProcessFile();
  if (!file) throw new InputError("a bundle cannot read PDFs; install phraserank beside it, and mark it as external");
  return fork(file, {
    // The caller's flags, such as --inspect or --eval, are not for this process. The heap's limit lies past the budget.
    execArgv: ["--max-old-space-size=2048"],
    env: { ...process.env, NODE_OPTIONS: "" },
    serialization: "advanced",
    stdio: ["ignore", "pipe", "ignore", "ipc"],
  });
}

function keepProcess(child: ChildProcess): void {
  for (const event of ["error", "close", "message"]) child.removeAllListeners(event);
  child.stdout?.removeAllListeners("data");
  child.on("error", () => {});
  idle = { child, timer: setTimeout(() => child.connected && child.disconnect(), IDLE_MILLISECONDS).unref() };
  holdEventLoop(child, "unref");
}

function holdEventLoop(child: ChildProcess, method: "ref" | "unref"): ChildProcess {
  for (const handle of [child, child.channel, child.stdout as Socket]) handle?.[method]();
  return child;
}
