import { appendFileSync, createReadStream, mkdtempSync, openSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const HELD_CHARACTERS = 1 << 20;

/** A queue of JSON values that overflows into a private temporary file. */
export class Spool<Value> {
  #held: string[] = [];
  #heldCharacters = 0;
  #file: number | undefined;

  push(value: Value): void {
    const line = JSON.stringify(value);
    this.#held.push(line);
    this.#heldCharacters += line.length;
    if (this.#heldCharacters < HELD_CHARACTERS) return;
    this.#file ??= openNamelessFile();
    appendFileSync(this.#file, `${this.#held.join("\n")}\n`);
    this.#held = [];
    this.#heldCharacters = 0;
  }

  async *drain(): AsyncGenerator<Value> {
    if (this.#file !== undefined) {
      let rest = "";
      for await (const piece of createReadStream("", { fd: this.#file, start: 0, encoding: "utf8" })) {
        const lines = (piece as string).split("\n");
        lines[0] = rest + lines[0];
        rest = lines.pop() as string;
        for (const line of lines) yield JSON.parse(line);
      }
    }
    for (const line of this.#held) yield JSON.parse(line);
  }
}

/** The name goes at once, so that not even a kill leaves users' text behind. */
function openNamelessFile(): number {
  const folder = mkdtempSync(join(tmpdir(), "phraserank-"));
  const file = openSync(join(folder, "spool"), "w+");
  rmSync(folder, { recursive: true });
  return file;
}
