import { isUnseen } from "./html-blocks.js";
import { type Attributes, visitMarkup } from "./markup.js";
import { collapseSpace } from "./prose.js";

const FURNITURE_ELEMENTS = new Set(["nav", "aside", "footer", "dialog", "button", "menu"]);
const FURNITURE_ROLES = /^(?:navigation|banner|contentinfo|complementary|search|dialog|alertdialog|menu|menubar)$/;
// Whole class names only: "has-sidebar" is often on the element that holds the article.
const FURNITURE_NAMES = new RegExp(
  "(?:^|\\s)(?:(?:site|page|post|entry|article|main|social)[-_])?" +
    "(?:nav|navbar|navigation|menu|sidebar|footer|breadcrumbs?|comments|related|share|sharing|cookies?|newsletter|" +
    "ads?|advert|advertisement|byline|pagination|toc|headerlink|skip)" +
    "(?:[-_](?:area|banner|bar|buttons|consent|links?|list|notice|posts|articles|section|signup))?(?:\\s|$)",
  "i",
);
const VOID_ELEMENTS = new Set(["br", "hr", "img", "input", "link", "meta", "source", "wbr"]);
const WRAPPERS = new Set(["html", "head", "body"]);

export interface Page {
  /** The title that the head states, or "". */
  title: string;
  /** The body's markup without scripts, navigation and other furniture, and with no attributes but class and id. */
  body: string;
  /** The part of `body` that the page itself marks as its content. */
  marked?: string;
  isFragment: boolean;
  /** The number of tags, runs of text and character references. */
  nodes: number;
  depth: number;
}

/** An element's place in the list of parts, and the length of its text. */
interface Span {
  role?: "main" | "article" | "furniture";
  start: number;
  end: number;
  length: number;
}

export function scanPage(html: string): Page {
  const parts: string[] = [];
  const open: Span[] = [];
  const spans: Span[] = [];
  const page = { isFragment: true, depth: 0 };
  let socialTitle = "";
  let title = "";
  let inTitle = false;
  let length = 0;
  visitMarkup(html, "HTML", {
    open(name, attributes) {
      if (name === "meta" && attributes.property === "og:title") socialTitle = attributes.content ?? "";
      if (name === "title" && !title) inTitle = true;
      else if (WRAPPERS.has(name)) page.isFragment = false;
      else if (
        isUnseen(name, attributes) ||
        FURNITURE_ELEMENTS.has(name) ||
        FURNITURE_ROLES.test(attributes.role ?? "")
      )
        return false;
      else {
        const span = { role: roleOf(name, attributes), start: parts.length, end: 0, length };
        page.depth = Math.max(page.depth, open.push(span));
        if (span.role) spans.push(span);
        parts.push(`<${name}${attribute("class", attributes)}${attribute("id", attributes)}>`);
      }
      return true;
    },
    text(text) {
      if (inTitle) title += text;
      else {
        parts.push(escapeText(text));
        length += text.trim().length;
      }
    },
    close(name) {
      if (inTitle) inTitle = false;
      else if (!WRAPPERS.has(name)) {
        if (!VOID_ELEMENTS.has(name)) parts.push(`</${name}>`);
        const span = open.pop() as Span;
        span.end = parts.length;
        span.length = length - span.length;
      }
    },
  });
  const marked = markedContent(eraseFurniture(parts, spans, length));
  return {
    ...page,
    title: collapseSpace(socialTitle || title),
    nodes: parts.length,
    body: parts.join(""),
    marked: marked && parts.slice(marked.start, marked.end).join(""),
  };
}

function roleOf(name: string, { role, class: classes = "", id = "" }: Attributes): Span["role"] {
  if (name === "main" || role === "main") return "main";
  if (name === "article") return name;
  // Generators derive the ids of headings and sections from their words: a chapter on cookies is not a banner.
  if (/^h[1-6]$/.test(name)) return undefined;
  const isSection = name === "section" || classes.includes("section");
  return FURNITURE_NAMES.test(classes) || (!isSection && FURNITURE_NAMES.test(id)) ? "furniture" : undefined;
}

/** A name is only a hint: what holds the main element or nearly all the text stays. Returns the spans that are left. */
function eraseFurniture(parts: string[], spans: Span[], pageLength: number): Span[] {
  const main = spans.find(({ role }) => role === "main");
  let erasedTo = 0;
  return spans.filter(({ role, start, end, length }) => {
    if (start < erasedTo) return false;
    const holdsContent = main ? start < main.start && main.start < end : length > 0.9 * pageLength;
    if (role !== "furniture" || holdsContent) return true;
    parts.fill("", start, end);
    erasedTo = end;
    return false;
  });
}

function markedContent(spans: Span[]): Span | undefined {
  const articles = spans.filter(({ role }) => role === "article");
  const isOneArticle = articles.every(({ end }) => end <= articles[0].end);
  return spans.find(({ role }) => role === "main") ?? (isOneArticle ? articles[0] : undefined);
}

function attribute(name: string, attributes: Attributes): string {
  const value = attributes[name];
  return value ? ` ${name}="${value.slice(0, 200).replace(/["&]/g, " ")}"` : "";
}

function escapeText(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
}
