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
const FORWARDED = /^(?:-{2,} ?forwarded (?:message|by\b).*|begin forwarded message:)$/i;
const FROM_HEADER = /^\*?(?:From|Von|De|Van|Da|От|发件人) ?[:：]/;
const OTHER_HEADER =
  /^\*?(?:Sent|Date|To|Cc|Reply-To|Subject|Gesendet|Datum|An|Betreff|Envoyé|À|Objet|Enviado(?: el)?|Para|Asunto|Verzonden|Inviato|Отправлено|发送时间) ?[:：]/;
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

/** What the sender wrote: a message's body without quoted replies, their attribution lines and the signature. */
export function ownWords(body: string): string {
  limitMatches(body, /\r\n?|\n/g, "lines");
  const lines = toLines(body);
  const kept: Line[] = [];
  let isForwardHeader = false;
  let isAfterGap = false;
  for (let at = 0; at < lines.length; at++) {
    const line = lines[at];
    isForwardHeader = FORWARDED.test(line.marker) || (isForwardHeader && isHeader(line));
    if (!isForwardHeader && startsTail(lines, at)) break;
    const attribution = attributionLength(lines, at);
    // An attribution without quote marks after it introduces the whole earlier message.
    if (attribution > 0 && !isQuote(lines[at + attribution])) break;
    if (attribution > 0 || isForwardHeader || isQuote(line) || DEVICE.test(line.marker) || ARMOUR.test(line.marker)) {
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

function toLines(body: string): Line[] {
  const lines: Line[] = [];
  let startsBlock = true;
  for (const source of body.split(/\r\n?|\n/)) {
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

function isHeader({ marker }: Line): boolean {
  return FROM_HEADER.test(marker) || OTHER_HEADER.test(marker);
}

/** Whether nothing from this line on is the sender's: a signature, a list's footer or an earlier message. */
function startsTail(lines: Line[], at: number): boolean {
  const { marker } = lines[at];
  if (ORIGINAL_MESSAGE.test(marker) || marker === "-----BEGIN PGP SIGNATURE-----") return true;
  const next = (count: number): Line[] => lines.slice(at + 1, at + 1 + count);
  if (FROM_HEADER.test(marker)) return next(4).filter(isHeader).length >= 2;
  if (/^_{20,}$/.test(marker)) return next(2).some((line) => isHeader(line) || /mailing list/i.test(line.marker));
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
