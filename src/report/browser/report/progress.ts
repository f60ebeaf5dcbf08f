import { RATINGS_FORMAT, type Rating, type RatingsFile, ratedItem } from "../../../evaluation/ratings-file.js";
import type { ShownDocument } from "../../page-data.js";

const PREFIX = `${RATINGS_FORMAT.format}-${RATINGS_FORMAT.version} `;
const RATER = "rater";

export function itemOf({ digest = "" }: ShownDocument, phrase: string): string {
  return ratedItem({ digest, phrase });
}

/** One person's ratings, kept in the browser's storage. Each has a key of its own, so two tabs never undo each other. */
export class Progress {
  /** False once the browser has refused to store something. */
  isKept = true;
  /** Called after each change, from this tab or another. */
  onChange: () => void = () => {};
  private readonly items = new Map<string, Omit<Rating, "rating">>();
  private readonly values = new Map<string, string>();

  constructor(documents: ShownDocument[]) {
    for (const shown of documents) {
      const { id, digest = "" } = shown;
      for (const [at, { phrase }] of shown.phrases.entries()) {
        this.items.set(itemOf(shown, phrase), { document: id, digest, phrase, rank: at + 1 });
      }
    }
    this.withStorage((storage) => {
      for (const [key, value] of Object.entries(storage)) this.receive(key, value);
    });
    addEventListener("storage", ({ key, newValue }) => {
      this.receive(key ?? "", newValue ?? "");
      this.onChange();
    });
  }

  get total(): number {
    return this.items.size;
  }

  get rater(): string {
    return this.values.get(RATER) ?? "";
  }

  set rater(name: string) {
    this.store([[RATER, name]]);
  }

  rating(item: string): number | undefined {
    return Number(this.values.get(item)) || undefined;
  }

  rate(item: string, rating: number): void {
    this.store([[item, String(rating)]]);
  }

  ratedIn(shown: ShownDocument): number {
    return shown.phrases.filter(({ phrase }) => this.rating(itemOf(shown, phrase))).length;
  }

  ratings(): Rating[] {
    const ratings: Rating[] = [];
    for (const [key, item] of this.items) {
      const rating = this.rating(key);
      if (rating) ratings.push({ ...item, rating });
    }
    return ratings;
  }

  holds(rating: Rating): boolean {
    return this.items.has(ratedItem(rating));
  }

  /** Drops this page's ratings, and no other page's, for those given. */
  replace({ rater, ratings }: Pick<RatingsFile, "rater" | "ratings">): void {
    const dropped = this.ratings().map((rating) => [ratedItem(rating), ""]);
    this.store([...dropped, ...ratings.map((rating) => [ratedItem(rating), String(rating.rating)]), [RATER, rater]]);
  }

  private receive(key: string, value: string): void {
    if (key.startsWith(PREFIX)) this.values.set(key.slice(PREFIX.length), value);
  }

  /** An empty value removes its key. */
  private store(entries: string[][]): void {
    for (const [key, value] of entries) {
      this.values.set(key, value);
      this.withStorage((storage) => (value ? storage.setItem(PREFIX + key, value) : storage.removeItem(PREFIX + key)));
    }
    this.onChange();
  }

  /** Storage can be full or turned off; then even naming it throws. */
  private withStorage(use: (storage: Storage) => void): void {
    try {
      use(localStorage);
    } catch {
      this.isKept = false;
    }
  }
}
