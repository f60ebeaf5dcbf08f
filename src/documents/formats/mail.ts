import { isUtf8 } from "node:buffer";
import { type ParsedMail, simpleParser } from "mailparser";
import { InputError } from "../../support/errors.js";
import { type Bytes, collect } from "../bytes.js";
import { detectEncoding } from "../encoding.js";
import { joinBlocks } from "../fields.js";
import type { Content } from "../formats.js";
import { tooDeep } from "../limits.js";
import { asciiCompatible } from "../lines.js";
import { type Filter, htmlBlocks } from "./html-blocks.js";
import { ownWords } from "./mail-reply.js";
import { collapseSpace } from "./prose.js";

const REPLY = "re|aw|sv|vs|odp|antw|回复|答复";
const FORWARD = "fwd?|wg|tr|rv|enc|i|vb|vl|pd|doorst|ilt|пересл|转发|転送|전달";
const SUBJECT_PREFIXES = new RegExp(
  `^(?:(?:${REPLY}|${FORWARD})(?:\\[\\d+\\])? ?[:：] ?|\\[[^\\]]{1,40}\\] ?){1,20}`,
  "i",
);
const FORWARD_SUBJECT = new RegExp(`^(?:\\[[^\\]]{1,40}\\] ?){0,5}\\[?(?:${FORWARD}) ?[:：]|\\(fwd\\)$`, "i");
const REPLY_SUBJECT = new RegExp(`(?:^|\\s)(?:${REPLY})(?:\\[\\d+\\])? ?[:：]`, "i");
const SIGNATURE = /gmail_signature|moz-signature|^signature$/i;
const ATTRIBUTION = /gmail_attr|yahoo_quoted|moz-cite-prefix/i;

/** Messages attached to messages. */
const MAX_ATTACHED_DEPTH = 10;

export async function readMail(bytes: Bytes): Promise<Content> {
  return parseMessage(await collect({ ...bytes, chunks: asciiCompatible(bytes) }), bytes.encoding);
}

export async function parseMessage(message: Buffer, encoding?: string): Promise<Content> {
  const mail = await parse(message, encoding);
  if (!["from", "to", "subject", "date", "content-type"].some((name) => mail.headers.has(name))) {
    throw new InputError("not a mail message: it has no From, To, Subject or Date header");
  }
  const subject = collapseSpace(mail.subject ?? "");
  const title = subject.replace(SUBJECT_PREFIXES, "");
  return {
    ...(title && { title }),
    text: await messageText(mail, encoding, 0),
    fields: { ...(await senderOf(mail)), subject, date: dateOf(mail) },
  };
}

/** The page in a MIME archive. */
export async function htmlOfMessage(message: Buffer): Promise<string> {
  return (await parse(message)).html || "";
}

async function parse(message: Buffer, encoding?: string): Promise<ParsedMail> {
  // The parser knows neither blank lines before the headers nor lone carriage returns.
  const source = message
    .toString("latin1")
    .trimStart()
    .replace(/\r(?!\n)/g, "\n");
  let defaultTextCharset = isUtf8(message) ? "utf-8" : encoding;
  defaultTextCharset ??= /charset ?=/i.test(source) ? "windows-1252" : await detectEncoding(message);
  return simpleParser(Buffer.from(source, "latin1"), {
    defaultTextCharset,
    skipHtmlToText: true,
    skipTextToHtml: true,
    skipImageLinks: true,
  });
}

async function messageText(mail: ParsedMail, encoding: string | undefined, depth: number): Promise<string> {
  if (depth > MAX_ATTACHED_DEPTH) throw tooDeep("message", MAX_ATTACHED_DEPTH);
  const { subject = "", inReplyTo } = mail;
  // A message that answers none has no history: it is a digest, or a forward under a new subject.
  const isForward = FORWARD_SUBJECT.test(subject) || (subject !== "" && !inReplyTo && !REPLY_SUBJECT.test(subject));
  const texts = bodies(mail, isForward).map((body) => ownWords(body, isForward));
  for (const { contentType, filename = "", content } of mail.attachments) {
    if (contentType !== "message/rfc822" && !/\.eml$/i.test(filename)) continue;
    texts.push(await messageText(await parse(content, encoding), encoding, depth + 1));
  }
  return joinBlocks(texts);
}

/** The plain part, unless most of the HTML is missing from it: then it is a stub, or a footer that a list added. */
function bodies(mail: ParsedMail, isForward: boolean): string[] {
  const plain = mail.text ?? "";
  if (!mail.html) return [plain];
  const html = asPlainText(mail.html, isForward);
  const wordsOf = (text: string): string[] => text.slice(0, 20_000).match(/\p{L}{1,12}/gu) ?? [];
  const known = new Set(wordsOf(plain));
  const words = wordsOf(html);
  if (known.size > 0 && 2 * words.filter((word) => known.has(word)).length >= words.length) return [plain];
  const isAlternative = /alternative/i.test(rawHeader(mail, "content-type"));
  return isAlternative || known.size < 20 ? [html] : [html, plain];
}

/** Quotations get the marks that they have in plain text, so that one set of rules serves both. */
function asPlainText(html: string, isForward: boolean): string {
  const isNotOwnWords: Filter = (_, { class: classes = "", id = "" }) =>
    [classes, id].some((name) => SIGNATURE.test(name) || (!isForward && ATTRIBUTION.test(name)));
  const blocks = htmlBlocks(html, isNotOwnWords);
  return joinBlocks(blocks.map(({ text, quoteDepth }) => "> ".repeat(Math.min(quoteDepth, 5)) + text));
}

function rawHeader(mail: ParsedMail, name: string): string {
  return collapseSpace(mail.headerLines.find(({ key }) => key === name)?.line.slice(name.length + 1) ?? "");
}

/** `from` is "Name <address>"; `sender` is the bare address, which stays the same when the name is spelled anew. */
async function senderOf(mail: ParsedMail): Promise<{ from: string; sender: string }> {
  let { name = "", address = "" } = mail.from?.value[0] ?? {};
  // List archives hide addresses as "name at host (Name)".
  const hidden = /^(\S+) (?:at|en) (\S+)(?: \((.*)\))?$/.exec(rawHeader(mail, "from"));
  if (hidden) {
    address = `${hidden[1]}@${hidden[2]}`;
    name = hidden[3] ?? "";
    // The parser decodes encoded words only as part of a header.
    if (/=\?|[^ -~]/.test(name))
      name = (await simpleParser(Buffer.from(`Subject: ${name}\n\n`, "latin1"))).subject ?? "";
  }
  return { from: name && address ? `${name} <${address}>` : address || name, sender: address.toLowerCase() || name };
}

/** The parser gives the present moment for a date that it cannot read; such a date stays as it was written. */
function dateOf(mail: ParsedMail): string {
  const written = rawHeader(mail, "date");
  const time = Date.parse(written);
  return Number.isNaN(time) ? written : new Date(time).toISOString();
}
