import { isHidden, isUnseen } from "./html-blocks.js";
import { type Attributes, visitMarkup } from "./markup.js";
import { collapseSpace } from "./prose.js";

const FURNITURE_ELEMENTS = new Set(["nav", "aside", "footer", "dialog", "menu"]);
const FURNITURE_ROLES = /^(?:navigation|banner|contentinfo|complementary|search|dialog|alertdialog|menu|menubar)$/;
// Whole class names only: "has-sidebar" is often on the element that holds the article.
const FURNITURE_NAMES = new RegExp(
  "(?:^|\\s)(?:(?:site|page|post|entry|article|main|social)[-_])?" +
    "(?:nav|navbar|navigation|menu|sidebar|footer|breadcrumbs?|comments|related|share|sharing|cookies?|newsletter|" +
    "ads?|advert|advertisement|byline|pagination|toc|headerlink|skip)" +
    "(?:[-_](?:area|banner|bar|buttons|consent|links?|list|notice|posts|articles|section|signup))?(?:\\s|$)",
  "i",
);
/** What a click unfolds. */
const PANEL = /accordion|collaps|panel|tab-?(?:pane|content)|faq|answer|toggle|spoiler|disclosure|region/i;
/** Pages are also about dishes, biscuits and sailing, so such an element is furniture only if it is mostly links. */
const TOPICS = /^\s*(?:menu|navigation|related|share|sharing|cookies|newsletter)(?:[-_](?:list|section))?\s*$/i;
const QUESTION = /accordion|collapsible|faq|question/i;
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
  /** The length of the text in elements such as a menu of dishes, which are named like furniture and are none. */
  listedLength: number;
  /** The number of tags, runs of text and character references. */
  nodes: number;
  depth: number;
}

/** An element's place in the list of parts, and the length of its text. */
interface Span {
  role?: "main" | "article" | "menu" | "furniture";
  start: number;
  end: number;
  length: number;
  linkLength: number;
}

export function scanPage(html: string): Page {
  const parts: string[] = [];
  const open: Span[] = [];
  const spans: Span[] = [];
  const page = { isFragment: true, listedLength: 0, depth: 0 };
  let socialTitle = "";
  let title = "";
  let inTitle = false;
  let length = 0;
  let linkLength = 0;
  let linkDepth = 0;
  let buttonDepth = 0;
  const names: string[] = [];
  const controlled = new Set<string | undefined>();
  let afterToggle = false;

  /** The question of an accordion is a button, and its answer is hidden until then. */
  function isFurniture(name: string, attributes: Attributes): boolean {
    if (isCallOut(name, attributes)) return false;
    if (FURNITURE_ELEMENTS.has(name) || FURNITURE_ROLES.test(attributes.role ?? "") || isUnseen(name, {})) return true;
    const marks = (): string => `${attributes.role} ${attributes.class} ${attributes.id}`;
    if (name === "button") {
      if (attributes["aria-controls"]) controlled.add(attributes["aria-controls"]);
      const isToggle = /^(?:h[1-6]|dt)$/.test(names.at(-1) ?? "") || QUESTION.test(marks());
      afterToggle =
        isToggle || (attributes["aria-expanded"] !== undefined && attributes["aria-haspopup"] === undefined);
      return !afterToggle;
    }
    const wasAfterToggle = afterToggle;
    if (buttonDepth === 0) afterToggle = false;
    if (!isHidden(attributes)) return false;
    return !(wasAfterToggle || name === "dd" || controlled.has(attributes.id) || PANEL.test(marks()));
  }

  visitMarkup(html, "HTML", {
    open(name, attributes) {
      if (name === "meta" && attributes.property === "og:title") socialTitle = attributes.content ?? "";
      if (name === "title" && !title) inTitle = true;
      else if (WRAPPERS.has(name)) page.isFragment = false;
      else if (isFurniture(name, attributes)) return false;
      else {
        const span = { role: roleOf(name, attributes), start: parts.length, end: 0, length, linkLength };
        names.push(name);
        if (name === "a") linkDepth++;
        else if (name === "button") buttonDepth++;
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
        if (linkDepth > 0) linkLength += text.trim().length;
      }
    },
    close(name) {
      if (inTitle) inTitle = false;
      else if (!WRAPPERS.has(name)) {
        if (!VOID_ELEMENTS.has(name)) parts.push(`</${name}>`);
        names.pop();
        if (name === "a") linkDepth--;
        else if (name === "button") buttonDepth--;
        const span = open.pop() as Span;
        span.end = parts.length;
        span.length = length - span.length;
        span.linkLength = linkLength - span.linkLength;
        if (span.role === "menu" && 2 * span.linkLength < span.length) {
          span.role = undefined;
          page.listedLength += span.length;
          // Readability would go by the name too.
          parts[span.start] = `<${name}>`;
        }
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

function isCallOut(name: string, attributes: Attributes): boolean {
  return name === "aside" && /admonition|callout|starlight-aside|\b(?:note|tip|warning)\b/.test(attributes.class ?? "");
}

function roleOf(name: string, { role, class: classes = "", id = "" }: Attributes): Span["role"] {
  if (name === "main" || role === "main") return "main";
  if (name === "article") return name;
  // Generators derive the ids of headings and sections from their words: a chapter on cookies is not a banner.
  if (/^h[1-6]$/.test(name)) return undefined;
  const isSection = name === "section" || classes.includes("section");
  const hint = (FURNITURE_NAMES.exec(classes) ?? (isSection ? null : FURNITURE_NAMES.exec(id)))?.[0];
  if (hint === undefined) return undefined;
  return TOPICS.test(hint) ? "menu" : "furniture";
}

/** A name is only a hint: what holds the main element or nearly all the text stays. Returns the spans that are left. */
function eraseFurniture(parts: string[], spans: Span[], pageLength: number): Span[] {
  const main = spans.find(({ role }) => role === "main");
  let erasedTo = 0;
  return spans.filter(({ role, start, end, length }) => {
    if (start < erasedTo || role === undefined) return false;
    const holdsContent = main ? start < main.start && main.start < end : length > 0.9 * pageLength;
    if (role === "main" || role === "article" || holdsContent) return true;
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
  // Readability would take an "accordion-header" for the page's header.
  return value && !QUESTION.test(value) ? ` ${name}="${value.slice(0, 200).replace(/["&]/g, " ")}"` : "";
}

function escapeText(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
}
