import { isUtf8 } from "node:buffer";
import { type ParsedMail, simpleParser } from "mailparser";
import { InputError } from "../../support/errors.js";
import { type Bytes, collect } from "../bytes.js";
import type { Content } from "../formats.js";
import { asciiCompatible } from "../lines.js";
import { type Filter, htmlText } from "./html-blocks.js";
import { ownWords } from "./mail-reply.js";
import { collapseSpace } from "./prose.js";

const SUBJECT_PREFIXES = /^(?:(?:re|fwd?|aw|wg|sv|tr)(?:\[\d+\])? ?: ?|\[[^\]]{1,40}\] ?){1,20}/i;
const QUOTE_OR_SIGNATURE = /gmail_(?:attr|signature)|yahoo_quoted|moz-(?:cite-prefix|signature)|^signature$/i;

const isNotOwnWords: Filter = (_, { class: classes = "", id = "" }) =>
  QUOTE_OR_SIGNATURE.test(classes) || QUOTE_OR_SIGNATURE.test(id);

export async function readMail(bytes: Bytes): Promise<Content> {
  return parseMessage(await collect({ ...bytes, chunks: asciiCompatible(bytes) }));
}

export async function parseMessage(message: Buffer): Promise<Content> {
  // The parser knows neither blank lines before the headers nor lone carriage returns.
  const source = message
    .toString("latin1")
    .trimStart()
    .replace(/\r(?!\n)/g, "\n");
  const mail = await simpleParser(Buffer.from(source, "latin1"), {
    defaultTextCharset: isUtf8(message) ? "utf-8" : "windows-1252",
    skipHtmlToText: true,
    skipTextToHtml: true,
    skipImageLinks: true,
  });
  if (!["from", "to", "subject", "date", "content-type"].some((name) => mail.headers.has(name))) {
    throw new InputError("not a mail message: it has no From, To, Subject or Date header");
  }
  const subject = collapseSpace(mail.subject ?? "");
  const title = subject.replace(SUBJECT_PREFIXES, "");
  const body = mail.text?.trim() ? mail.text : htmlText(withQuoteMarks(mail.html || ""), isNotOwnWords);
  return {
    ...(title && { title }),
    text: ownWords(body),
    fields: { ...(await senderOf(mail)), subject, date: dateOf(mail) },
  };
}

/** Turns a quotation into what it is in plain text, so that one set of rules serves both. */
function withQuoteMarks(html: string): string {
  return html.replace(/<blockquote\b/gi, "<p>&gt;</p><blockquote hidden");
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
