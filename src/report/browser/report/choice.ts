/** `near` is an offset in the text, where the reader asked for the occurrence closest to it. */
type Follower = (chosen: number | undefined, near?: number) => void;

/** Which phrase is lit, by its place in the document's list. Each card both follows it and may change it. */
export class Choice {
  chosen: number | undefined;
  private readonly followers: Follower[] = [];

  follow(follower: Follower): void {
    this.followers.push(follower);
  }

  choose(chosen: number | undefined, near?: number): void {
    this.chosen = chosen;
    for (const follower of this.followers) follower(chosen, near);
  }
}
