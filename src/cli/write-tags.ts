import { addTagsToFile, isMarkdownFile } from "../documents/add-tags.js";
import type { SourceDocument } from "../documents/types.js";
import { InputError } from "../support/errors.js";
import { note, reportProblem } from "./messages.js";

interface Tagged {
  id: string | number;
  tags: { tag: string }[];
}

/**
 * Adds each answer's tags to the file that its document came from, which `--id-field` may hide from the answer.
 * All files are written before any answer is shown, so that a closed pipe cannot leave the job half done.
 */
export async function writingTags<Answer extends Tagged>(
  documents: AsyncIterable<SourceDocument>,
  tag: (documents: AsyncIterable<SourceDocument>) => AsyncIterable<Answer>,
): Promise<Answer[]> {
  const sources: { id: Tagged["id"]; place: string }[] = [];
  async function* noted(): AsyncGenerator<SourceDocument> {
    for await (const document of documents) {
      const place = document.place ?? String(document.id);
      sources.push({ id: document.id, place });
      yield document;
    }
  }
  const answers: Answer[] = [];
  for await (const answer of tag(noted())) answers.push(answer);

  let [next, markdown, changed] = [0, 0, 0];
  for (const { id, tags } of answers) {
    // Answers keep the documents' order, and leave out those that failed.
    while (sources[next].id !== id) next++;
    const { place } = sources[next++];
    if (!isMarkdownFile(place)) continue;
    markdown++;
    try {
      if (
        (
          await addTagsToFile(
            place,
            tags.map(({ tag }) => tag),
          )
        ).length > 0
      )
        changed++;
    } catch (error) {
      if (!(error instanceof InputError || (error instanceof Error && "syscall" in error))) throw error;
      reportProblem({ place, cause: error.message });
    }
  }
  const others = answers.length - markdown;
  if (markdown === 0 && others > 0)
    reportProblem({ place: "--write", cause: "no input is a Markdown file, so nothing was written" });
  else
    note(
      `added tags to ${changed} of ${markdown} Markdown files${others > 0 ? `, and left ${others} other documents alone` : ""}`,
    );
  return answers;
}
