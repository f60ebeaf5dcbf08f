/** Which phrase is lit, by its place in the document's list. Each card both follows it and may change it. */
export class Choice {
  chosen: number | undefined;
  private readonly followers: ((chosen: number | undefined) => void)[] = [];

  follow(follower: (chosen: number | undefined) => void): void {
    this.followers.push(follower);
  }

  choose(chosen: number | undefined): void {
    this.chosen = chosen;
    for (const follower of this.followers) follower(chosen);
  }
}
