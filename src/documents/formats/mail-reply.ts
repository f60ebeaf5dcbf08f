import { joinBlocks } from "../fields.js";
import { limitMatches } from "../limits.js";
import { withoutUrls } from "./prose.js";

// Every rule looks at a few short lines, so time is linear. The patterns of email-reply-parser are cubic in line length.

const LONGEST_MARKER = 300;
const SIGNATURE_LINES = 20;

const QUOTE = /^>/;
const WROTE =
  /(?:wrote|writes|écrit|schrieb|escribió|escreveu|scritto|schreef|skrev|kirjoitti|napisał|писал|пишет|写道)/i;
const ATTRIBUTION_START = /^(?:On|Le|Am|El|Em|Il|Op|Den|At|W dniu) /;
const ORIGINAL_MESSAGE =
  /^-{2,} ?(?:original message|message d'origine|ursprüngliche nachricht|mensaje original|messaggio originale|исходное сообщение|next part) ?-{2,}$/i;
const FORWARDED =
  /^(?:-{2,} ?(?:forwarded (?:message|by\b)|weitergeleitete nachricht|message transféré|mensaje reenviado|mensagem encaminhada|messaggio inoltrato|пересылаемое сообщение).*|(?:begin forwarded message|anfang der weitergeleiteten nachricht|début du message (?:réexpédié|transféré)|inicio del mensaje reenviado) ?:)$/i;
const RULE = /^[_-]{10,}$/;
/** A header that a form would not have. */
const MAIL_HEADER =
  /^\*?(?:Sent|Subject|Gesendet|Betreff|Envoyé|Objet|Enviad[oa](?: el| em)?|Asunto|Assunto|Verzonden|Onderwerp|Inviato|Oggetto|Отправлено|Тема|发送时间|主题) ?[:：]/;
const FROM_HEADER = /^\*?(?:From|Von|De|Van|Da|От|发件人) ?[:：]/;
const OTHER_HEADER = /^\*?(?:Date|To|Cc|Reply-To|Importance|Datum|An|Aan|À|A|Para|Fecha|Data|Кому|收件人) ?[:：]/;
const DEVICE =
  /^(?:Sent (?:from|via|with) (?:my |Mail |Outlook|Yahoo|Proton)|Get Outlook for |Envoyé de mon |Von meinem |Enviado (?:desde|do) m).{0,50}$/;
const SIGN_OFF =
  /^(?:(?:(?:with )?(?:best|kind|kindest|warm|warmest|thanks (?:and|&)) )?regards|best(?: wishes)?|all the best|cheers|(?:many )?thanks(?: again| in advance| a lot)?|thank you|(?:yours )?sincerely|yours(?: truly| faithfully)?|(?:bien )?cordialement|(?:mit freundlichen|viele|beste) grü(?:ß|ss)en?|saludos|un saludo|atentamente|с уважением)[,.!]?$/i;
/** These also occur in the middle of a message. */
const THANKS = /^(?:(?:many )?thank(?!.*regards)|best\W?$|yours\W?$|cheers!)/i;
const NAME = /^[-–~]?\s?\p{Lu}[\p{L}.'’-]*(?:,? (?:\p{Lu}[\p{L}.'’-]*|van|von|de|der|da)){0,3}$/u;
const ARMOUR = /^-----BEGIN PGP SIGNED MESSAGE-----$|^Hash: SHA\d+$|^\[\[alternative .* deleted\]\]$/;

interface Line {
  text: string;
  /** The trimmed text, or "" for a line too long to be a marker. */
  marker: string;
  startsBlock: boolean;
  hasTrailingSpace: boolean;
}

/**
 * What the sender wrote or passed on: a message's body without quoted replies, their attribution lines and signatures.
 * In a forward, an earlier message under its headers is the point; in a reply it is history.
 */
export function ownWords(body: string, isForward = false): string {
  limitMatches(body, /\r\n?|\n/g, "lines");
  const messages: Line[][] = [[]];
  const lines = toLines(unquoteForward(body.split(/\r\n?|\n/), isForward));
  for (let at = 0; at < lines.length; ) {
    const isMarked = FORWARDED.test(lines[at].marker);
    const opening = isMarked || ORIGINAL_MESSAGE.test(lines[at].marker) || RULE.test(lines[at].marker) ? 1 : 0;
    if (isMarked || startsHeaders(lines, at + opening)) {
      if (!isMarked && !isForward && at > 0) break;
      messages.push([]);
      at = endOfHeaders(lines, at + opening);
    } else messages[messages.length - 1].push(lines[at++]);
  }
  return joinBlocks(messages.map(writersWords));
}

/** Apple Mail quotes what it forwards. */
function unquoteForward(lines: string[], isForward: boolean): string[] {
  const start = lines.findIndex((line) => QUOTE.test(line) && /[^>\s]/.test(line));
  if (start < 0) return lines;
  const unquoted = (line: string): string => line.replace(/^> ?/, "");
  const before = lines.slice(0, start).findLast((line) => line.trim()) ?? "";
  const isMarked = [before, unquoted(lines[start])].some((line) => FORWARDED.test(line.trim()));
  const isReply = !isForward && WROTE.test(before);
  const hasHeaders = lines.slice(start, start + 5).some((line) => FROM_HEADER.test(unquoted(line)));
  return (isMarked && !isReply) || (isForward && hasHeaders) ? lines.map(unquoted) : lines;
}

function writersWords(lines: Line[]): string {
  const kept: Line[] = [];
  let isAfterGap = false;
  for (let at = 0; at < lines.length; at++) {
    const line = lines[at];
    if (startsTail(lines, at)) break;
    const attribution = attributionLength(lines, at);
    // An attribution without quote marks after it introduces the whole earlier message.
    if (attribution > 0 && !isQuote(lines[at + attribution])) break;
    if (attribution > 0 || isQuote(line) || DEVICE.test(line.marker) || ARMOUR.test(line.marker)) {
      at += Math.max(attribution - 1, 0);
      isAfterGap = true;
    } else {
      kept.push(isAfterGap ? { ...line, startsBlock: true } : line);
      isAfterGap = false;
    }
  }
  const text = withoutSignOff(kept).map((line) => (line.startsBlock ? "\n\n" : "\n") + line.text);
  return withoutUrls(text.join("").trim());
}

function toLines(sources: string[]): Line[] {
  const lines: Line[] = [];
  let startsBlock = true;
  for (const source of sources) {
    const text = source.trim();
    if (text)
      lines.push({
        text,
        marker: text.length > LONGEST_MARKER ? "" : text,
        startsBlock,
        hasTrailingSpace: source.endsWith(" "),
      });
    startsBlock = !text;
  }
  return lines;
}

function isQuote(line: Line | undefined): boolean {
  return line !== undefined && QUOTE.test(line.text);
}

function isHeader({ text }: Line): boolean {
  return FROM_HEADER.test(text) || OTHER_HEADER.test(text) || MAIL_HEADER.test(text);
}

/** Whether an earlier message's headers start here. "From: Leeds", "To: Oslo" and "Date: 4 May" are a form. */
function startsHeaders(lines: Line[], at: number): boolean {
  if (!FROM_HEADER.test(lines[at]?.marker ?? "")) return false;
  const others = lines.slice(at + 1, at + 6).filter(isHeader);
  const signs = others.filter(({ marker }) => MAIL_HEADER.test(marker) || /\d:\d\d.*[+-]\d{4}/.test(marker)).length;
  const hasAddress = /\w@\w/.test(lines[at].marker);
  const isSent = others.some(({ marker }) => /^\*?(?:Sent|Gesendet|Envoyé|Verzonden)/.test(marker));
  const isTimed = others.some(({ marker }) => /\d:\d\d/.test(marker));
  return others.length >= 2 && (hasAddress || isSent || signs >= 2 || (signs > 0 && isTimed));
}

/** A long list of recipients is wrapped. */
function endOfHeaders(lines: Line[], start: number): number {
  const isWrapped = (at: number): boolean =>
    at > start && !lines[at].startsBlock && /@|;/.test(lines[at].text) && /[;,<]$|@/.test(lines[at - 1].text);
  let end = start;
  while (end < lines.length && (isHeader(lines[end]) || isWrapped(end))) end++;
  return end;
}

/** Whether nothing from this line on is the sender's: a signature, a list's footer or an earlier message. */
function startsTail(lines: Line[], at: number): boolean {
  const { marker } = lines[at];
  if (ORIGINAL_MESSAGE.test(marker) || marker === "-----BEGIN PGP SIGNATURE-----") return true;
  const next = (count: number): Line[] => lines.slice(at + 1, at + 1 + count);
  if (/^_{20,}$/.test(marker)) return next(2).some((line) => /mailing list|unsubscribe/i.test(line.marker));
  // The standard marker ends in a space. Without it, two dashes may be a mere divider with much more to come.
  return (
    marker === "--" &&
    (lines[at].hasTrailingSpace || lines.length - at <= SIGNATURE_LINES || next(SIGNATURE_LINES).some(isQuote))
  );
}

/** How many lines from here say "On Monday, Ann wrote:". Mail programs wrap it over two. */
function attributionLength(lines: Line[], at: number): number {
  const { marker } = lines[at];
  if (isQuote(lines[at])) return 0;
  if (isAttribution(marker, lines[at + 1])) return 1;
  const second = lines[at + 1];
  const isWrapped =
    second && !second.startsBlock && !isQuote(second) && ATTRIBUTION_START.test(marker) && /\d/.test(marker);
  return isWrapped &&
    !ATTRIBUTION_START.test(second.marker) &&
    isAttribution(`${marker} ${second.marker}`, lines[at + 2])
    ? 2
    : 0;
}

function isAttribution(text: string, next: Line | undefined): boolean {
  if (!/[:：]$/.test(text)) return false;
  const isDated = ATTRIBUTION_START.test(text) && /\d/.test(text);
  const hasAddress = /\w@\w|<\S+ at \S+>/.test(text);
  if (WROTE.test(text)) return isDated || hasAddress || isQuote(next);
  return hasAddress && isQuote(next);
}

/** "Regards," near the end, or "Thanks," before a name, starts a signature. A postscript after it stays. */
function withoutSignOff(lines: Line[]): Line[] {
  for (let at = Math.max(1, lines.length - SIGNATURE_LINES); at < lines.length; at++) {
    if (
      SIGN_OFF.test(lines[at].marker) &&
      (at + 1 === lines.length || !THANKS.test(lines[at].marker) || NAME.test(lines[at + 1].marker))
    ) {
      const postscript = lines.findIndex((line, place) => place > at && /^P\.?S\b/.test(line.text));
      return lines.slice(0, at).concat(postscript < 0 ? [] : lines.slice(postscript));
    }
  }
  return lines;
}
