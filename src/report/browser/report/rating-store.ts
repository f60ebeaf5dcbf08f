import { raterKey } from "../../../evaluation/ratings-file.js";

/** A phrase's rating now, and in the rater's last file. 0 is none. */
export interface Mark {
  rating: number;
  saved: number;
}

const PREFIX = "phraserank-ratings-2";
/** Pages of release 0.1.0 kept one name, and each rating under its phrase alone. */
const FIRST_PREFIX = "phraserank-ratings-1 ";

/**
 * One page's view of the browser's storage, which all local pages may share. Each rating has a key of its own, made
 * of its rater and its phrase, so that two people, pages or tabs never undo each other.
 */
export class RatingStore {
  isKept = true;
  private readonly marks = new Map<string, Map<string, Mark>>();
  private readonly pageKey: string;

  constructor(
    page: string,
    private readonly items: Pick<Set<string>, "has">,
    onOutsideChange: () => void,
  ) {
    this.pageKey = `${PREFIX} page ${page}`;
    this.withStorage((storage) => {
      for (const [key, value] of Object.entries(storage)) this.receive(key, value);
      if (storage.getItem(this.pageKey) === null) this.copyFirstVersion(storage);
    });
    addEventListener("storage", ({ key, newValue }) => {
      this.receive(key ?? "", newValue);
      onOutsideChange();
    });
  }

  /** Who last rated on this page. */
  get lastRater(): string {
    return this.withStorage((storage) => storage.getItem(this.pageKey)) ?? "";
  }

  set lastRater(name: string) {
    this.withStorage((storage) => storage.setItem(this.pageKey, name));
  }

  marksOf(rater: string): Map<string, Mark> {
    const key = raterKey({ rater });
    const marks = this.marks.get(key) ?? new Map();
    this.marks.set(key, marks);
    return marks;
  }

  put(rater: string, item: string, mark: Mark | undefined): void {
    const key = [PREFIX, raterKey({ rater }), item].join("\n");
    const value = mark && mark.rating + mark.saved > 0 ? `${mark.rating}${mark.saved}` : null;
    this.receive(key, value);
    this.withStorage((storage) => (value ? storage.setItem(key, value) : storage.removeItem(key)));
  }

  private receive(key: string, value: string | null): void {
    const [prefix, rater, ...rest] = key.split("\n");
    const item = rest.join("\n");
    if (prefix !== PREFIX || !this.items.has(item)) return;
    if (value) this.marksOf(rater).set(item, { rating: Number(value[0]), saved: Number(value[1]) });
    else this.marksOf(rater).delete(item);
  }

  /** Copied, not moved: an older page may still be in use. */
  private copyFirstVersion(storage: Storage): void {
    const rater = storage.getItem(`${FIRST_PREFIX}rater`)?.trim() ?? "";
    for (const [key, value] of Object.entries(storage)) {
      const item = key.slice(FIRST_PREFIX.length);
      if (!key.startsWith(FIRST_PREFIX) || !this.items.has(item)) continue;
      if (!this.marksOf(rater).has(item)) this.put(rater, item, { rating: Number(value), saved: 0 });
      this.lastRater = rater;
    }
  }

  /** Storage can be full or turned off; then even naming it throws. */
  private withStorage<Result>(use: (storage: Storage) => Result): Result | undefined {
    try {
      return use(localStorage);
    } catch {
      this.isKept = false;
      return undefined;
    }
  }
}
