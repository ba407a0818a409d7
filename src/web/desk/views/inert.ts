// HTML that was made from a student's file keeps its text, its structure, its indents and its own pictures.
import DOMPurify from "dompurify";

const TAGS =
  "h1 h2 h3 h4 h5 h6 p br hr ul ol li pre code blockquote strong em del s sub sup table thead tbody tr th td span mark img";

DOMPurify.addHook("afterSanitizeAttributes", (element) => {
  // The student's headings are not the desk's.
  if (/^H\d$/.test(element.tagName)) element.setAttribute("role", "presentation");
  if (element instanceof HTMLImageElement) element.alt ||= "a picture";
  if (element instanceof HTMLElement && element.dataset.indent)
    element.style.setProperty("--indent", String(Number(element.dataset.indent)));
});

/** Props for the element that is to hold it. No link, script, style or handler is carried over. */
export function inert(html: string): { dangerouslySetInnerHTML: { __html: string } } {
  const __html = DOMPurify.sanitize(html, {
    ALLOWED_TAGS: TAGS.split(" "),
    ALLOWED_ATTR: ["alt", "class", "data-indent", "src", "start"],
    ALLOWED_URI_REGEXP: /^(data:image\/|\d+$)/,
    ALLOW_DATA_ATTR: false,
  });
  return { dangerouslySetInnerHTML: { __html } };
}
