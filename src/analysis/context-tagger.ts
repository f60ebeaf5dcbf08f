import nlp from "compromise/two";
import { compromiseTagger } from "./tagger/compromise-tagger.js";
import type { Tagger } from "./types.js";

/** compromise's full sentence tagger, for the `tagger` option in a browser. In Node, `tagger: "context"` is the same. */
export const contextTagger: Tagger = compromiseTagger(nlp);
