import { decodeHTML } from "entities/decode";
import { InputError } from "../../support/errors.js";
import { type Bytes, collectText } from "../bytes.js";
import type { Content } from "../formats.js";
import { limitMatches } from "../limits.js";
import { collapseSpace, lineJoint, withoutUrls } from "./prose.js";

const TIMING = /^\s*([\d:.,]{5,16}) *--> *([\d:.,]{5,16})/;
const VOICE = /<v(?:\.[\w.-]{1,40})? ([^<>]{1,100})>/;
/** Tags, positions as in `{\an8}`, sounds as in `[applause]` or `(laughs)`, and notes. */
const MARKS = /<\/?[a-z\d][^<>]{0,200}>|\{\\[^{}]{0,100}\}|\[[^[\]]{0,80}\]|^\([^()]{0,40}\)|[♪♫]/gi;
const TURN = /^(?:>>+|[-–—](?![\d-]))\s*/;
const LABEL = /^([\p{L}][\p{L}\p{M}\d .,'’()/|@#-]{0,60}?)(?:: |：|:$)\s*/u;
const NAME = /^\p{Lu}\S*(?: (?:[\p{Lu}\d(]\S*|van|von|de|der|da)){0,4}$/u;

/** A silence of so many seconds ends a paragraph. */
const PAUSE = 3;

interface Line {
  text: string;
  voice?: string;
  isNewTurn: boolean;
}

/** WebVTT and SRT. Cues are cut to fit a screen, so they are joined until the speaker changes or falls silent. */
export async function readCaptions(bytes: Bytes): Promise<Content> {
  const source = await collectText(bytes);
  limitMatches(source, /\r\n?|\n/g, "lines");
  const lines = cueLines(source.split(/\r\n?|\n/));
  if (lines.length === 0 && !/^\s*(?:WEBVTT|$)/.test(source)) throw new InputError("not captions: it has no cues");
  const labels = new Map<string | undefined, number>();
  for (const { text } of lines) {
    const label = LABEL.exec(text)?.[1];
    labels.set(label, (labels.get(label) ?? 0) + 1);
  }
  const parts: string[] = [];
  let speaker: string | undefined;
  let previous = "";
  for (const line of lines) {
    const [labelled = "", label] = LABEL.exec(line.text) ?? [];
    // "There is one catch: ..." names nobody.
    const isSpeaker = label !== undefined && (NAME.test(label) || (labels.get(label) ?? 0) > 2);
    const text = isSpeaker ? line.text.slice(labelled.length) : line.text;
    const voice = line.voice ?? (isSpeaker ? label : speaker);
    // Automatic captions roll: each cue repeats the last line of the one before.
    if (text === previous && voice === speaker) continue;
    parts.push(line.isNewTurn || voice !== speaker ? "\n\n" : lineJoint(previous, text), text);
    speaker = voice;
    previous = text;
  }
  return { text: withoutUrls(parts.join("").replace(/\n\s*/g, "\n\n").trim()), fields: {} };
}

/** A cue's text runs from its timing to the next empty line. Whatever else there is names or styles the cues. */
function cueLines(source: string[]): Line[] {
  const lines: Line[] = [];
  let inCue = false;
  let lastEnd = 0;
  let isNewTurn = false;
  for (const [at, line] of source.entries()) {
    const timing = TIMING.exec(line);
    if (timing) {
      isNewTurn ||= seconds(timing[1]) - lastEnd >= PAUSE;
      lastEnd = seconds(timing[2]);
      inCue = true;
    } else if (line === "") inCue = false;
    else if (inCue && !(/^\s*\d+\s*$/.test(line) && TIMING.test(source[at + 1] ?? ""))) {
      const spoken = collapseSpace(decodeHTML(line.replace(MARKS, "")));
      const text = spoken.replace(TURN, "");
      isNewTurn ||= text !== spoken;
      if (!text) continue;
      lines.push({ text, voice: VOICE.exec(line)?.[1], isNewTurn });
      isNewTurn = false;
    }
  }
  return lines;
}

function seconds(time: string): number {
  return time.split(":").reduce((sum, part) => 60 * sum + Number(part.replace(",", ".")), 0);
}
