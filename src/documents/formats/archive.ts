import { posix } from "node:path";
import JSZip from "jszip";
import { InputError } from "../../support/errors.js";
import { type Bytes, collect } from "../bytes.js";
import { decodeUnicode } from "../encoding.js";
import { MAX_BYTES, MAX_CONTAINER_BYTES, tooLarge } from "../limits.js";
import { elements } from "./markup.js";

/** So that a part that is used over and over counts, however small it is. */
const PART_OVERHEAD = 1024;

export interface Relation {
  /** The last step of its type, such as `slide`. */
  kind: string;
  part: string;
}

/** The ZIP file of an Office, OpenDocument or EPUB document. Sizes are counted, since the stated ones can lie. */
export class Archive {
  #size = 0;

  private constructor(
    private readonly zip: JSZip,
    private readonly format: string,
    private readonly limit: number,
  ) {}

  static async open(bytes: Bytes | Buffer, format: string, limit = MAX_BYTES): Promise<Archive> {
    const content = Buffer.isBuffer(bytes) ? bytes : await collect(bytes, MAX_CONTAINER_BYTES);
    return new Archive(await loadZip(content, format), format, limit);
  }

  /** Reads an archive inside this one within what is left of the limit. */
  async withInner<Result>(content: Buffer, read: (inner: Archive) => Promise<Result>): Promise<Result> {
    const inner = await Archive.open(content, this.format, this.limit);
    inner.#size = this.#size;
    const result = await read(inner);
    this.#size = inner.#size;
    return result;
  }

  /** A missing part is empty. */
  bytes(name: string): Promise<Buffer> {
    this.#size += PART_OVERHEAD;
    return new Promise((resolve, reject) => {
      const stream = this.zip.file(name)?.nodeStream();
      if (this.#size > this.limit) return reject(tooLarge("the unpacked text", this.limit));
      if (!stream) return resolve(Buffer.alloc(0));
      const chunks: Buffer[] = [];
      stream.on("data", (chunk: Buffer) => {
        this.#size += chunk.length;
        if (this.#size <= this.limit) chunks.push(chunk);
        else {
          stream.pause();
          reject(tooLarge("the unpacked text", this.limit));
        }
      });
      stream.on("error", () => reject(new InputError(`the ${this.format} file is damaged`)));
      stream.on("end", () => resolve(Buffer.concat(chunks)));
    });
  }

  async text(name: string): Promise<string> {
    return decodeUnicode(await this.bytes(name));
  }

  /** What a part of an Office file refers to, by id. The file itself is the part "". */
  async relations(part: string): Promise<Map<string | undefined, Relation>> {
    const list = await this.text(posix.join(posix.dirname(part), "_rels", `${posix.basename(part)}.rels`));
    return new Map(
      elements(list, "Relationship").map(({ Id, Type = "", Target = "" }) => [
        Id,
        { kind: posix.basename(Type), part: resolvePart(part, Target) },
      ]),
    );
  }

  async mainPart(usual: string): Promise<string> {
    return partOfKind(await this.relations(""), "officeDocument") ?? usual;
  }
}

function loadZip(content: Buffer, format: string): Promise<JSZip> {
  return JSZip.loadAsync(content).catch(() => {
    throw new InputError(`not a readable ${format} file: it is damaged, protected by a password or in an older format`);
  });
}

export function partOfKind(relations: Map<unknown, Relation>, wanted: string): string | undefined {
  return [...relations.values()].find(({ kind }) => kind === wanted)?.part;
}

/** The name of the part that an address within `from` leads to. */
export function resolvePart(from: string, address: string): string {
  const path = address.replace(/#.*/s, "").replace(/(?:%[\da-f]{2})+/gi, (escapes) => {
    return Buffer.from(escapes.replaceAll("%", ""), "hex").toString();
  });
  return posix.resolve("/", posix.dirname(from), path).slice(1);
}
