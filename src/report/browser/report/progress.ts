import { type Rating, type RatingsFile, ratedItem } from "../../../evaluation/ratings-file.js";
import type { ShownDocument } from "../../page-data.js";
import { type Mark, RatingStore } from "./rating-store.js";

export function itemOf({ digest = "" }: ShownDocument, phrase: string): string {
  return ratedItem({ digest, phrase });
}

/** The ratings of this page's phrases, by the person now rating unless another is named. "" is who gave no name yet. */
export class Progress {
  rater: string;
  private readonly items = new Map<string, Omit<Rating, "rating">>();
  private readonly store: RatingStore;
  private readonly followers: (() => void)[] = [];
  /** What was rated in this tab since it was opened or the name last changed. */
  private readonly justRated = new Set<string>();

  constructor(documents: ShownDocument[]) {
    for (const shown of documents) {
      const { id, digest = "" } = shown;
      for (const [at, { phrase }] of shown.phrases.entries()) {
        this.items.set(itemOf(shown, phrase), { document: id, digest, phrase, rank: at + 1 });
      }
    }
    const page = `${documents.length} ${documents[0].digest} ${documents.at(-1)?.digest}`;
    this.store = new RatingStore(page, this.items, () => {
      // A tab keeps its rater. One without a name follows, since its ratings may just have been given one.
      if (this.rater === "" && this.count() === 0) this.rater = this.store.lastRater;
      this.changed();
    });
    this.rater = this.store.lastRater;
  }

  /** False once the browser has refused to store something. */
  get isKept(): boolean {
    return this.store.isKept;
  }

  get total(): number {
    return this.items.size;
  }

  /** The follower is called after each change, from this tab or another. */
  follow(follower: () => void): void {
    this.followers.push(follower);
  }

  rating(item: string, rater = this.rater): number | undefined {
    return this.store.marksOf(rater).get(item)?.rating || undefined;
  }

  /** 0 clears the rating. */
  rate(item: string, rating: number): void {
    this.justRated.add(item);
    this.store.put(this.rater, item, { rating, saved: this.store.marksOf(this.rater).get(item)?.saved ?? 0 });
    this.changed();
  }

  count(rater = this.rater): number {
    return this.marks(rater).filter(([, { rating }]) => rating > 0).length;
  }

  /** Ratings made, changed or cleared since the rater last saved or opened a file. */
  unsaved(rater = this.rater): number {
    return this.marks(rater).filter(([, { rating, saved }]) => rating !== saved).length;
  }

  /** Whether all of the present ratings were made here and now, and so by the person at the keyboard. */
  get areFresh(): boolean {
    return this.marks(this.rater).every(([item]) => this.justRated.has(item));
  }

  ratedIn(shown: ShownDocument): number {
    return shown.phrases.filter(({ phrase }) => this.rating(itemOf(shown, phrase))).length;
  }

  ratings(): Rating[] {
    const marks = this.store.marksOf(this.rater);
    return [...this.items].flatMap(([key, item]) => {
      const rating = marks.get(key)?.rating;
      return rating ? { ...item, rating } : [];
    });
  }

  holds(rating: Rating): boolean {
    return this.items.has(ratedItem(rating));
  }

  markSaved(): void {
    for (const [item, { rating }] of this.marks(this.rater))
      this.store.put(this.rater, item, { rating, saved: rating });
    this.changed();
  }

  /** Goes on as another person. Every rating stays with its rater. */
  become(rater: string): void {
    this.rater = rater;
    this.store.lastRater = rater;
    this.justRated.clear();
    this.changed();
  }

  /** Goes on under another name, taking along the ratings of phrases that this name has not rated. */
  rename(rater: string): void {
    for (const [item, { rating }] of this.marks(this.rater)) {
      if (this.rating(item, rater)) continue;
      this.store.put(rater, item, { rating, saved: 0 });
      this.store.put(this.rater, item, undefined);
    }
    this.become(rater);
  }

  startOver(): void {
    this.drop(this.rater);
    this.become("");
  }

  /** Goes on as the file's rater, with its ratings in place of theirs. */
  resume({ rater, ratings }: Pick<RatingsFile, "rater" | "ratings">): void {
    this.drop(rater);
    for (const entry of ratings) this.store.put(rater, ratedItem(entry), { rating: entry.rating, saved: entry.rating });
    this.become(rater.trim());
  }

  private changed(): void {
    for (const follower of this.followers) follower();
  }

  private drop(rater: string): void {
    for (const [item] of this.marks(rater)) this.store.put(rater, item, undefined);
  }

  private marks(rater: string): [item: string, mark: Mark][] {
    return [...this.store.marksOf(rater)];
  }
}
