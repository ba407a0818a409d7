// HTML that was made from a student's file, built anew from its text and structure alone.
import { type ComponentChild, h } from "preact";

const KEPT = new Set(
  "p br hr ul ol li pre code blockquote strong em del s sub sup table thead tbody tr td span".split(
    " ",
  ),
);

/** No link, script, style or handler is carried over. A parsed document runs and loads nothing. */
export function inert(html: string): ComponentChild[] {
  return childrenOf(new DOMParser().parseFromString(`<body>${html}`, "text/html").body);
}

function childrenOf(parent: Node): ComponentChild[] {
  return [...parent.childNodes].map((node) => {
    if (!(node instanceof Element)) return node instanceof Text ? node.data : null;
    const [tag, children] = [node.localName, childrenOf(node)];
    if (tag === "img") return pictureOf(node);
    // The student's headings are not the desk's.
    if (/^h\d$/.test(tag)) return <p class="heading">{children}</p>;
    if (tag === "th") return <td class="heading">{children}</td>;
    const color = /^hljs-[\w-]+/.exec(node.getAttribute("class") ?? "")?.[0];
    const start = tag === "ol" ? Number(node.getAttribute("start")) || undefined : undefined;
    return KEPT.has(tag) ? h(tag, { class: color, start }, ...children) : children;
  });
}

function pictureOf(image: Element): ComponentChild {
  const source = image.getAttribute("src") ?? "";
  const alt = image.getAttribute("alt") || "a picture";
  return /^data:image\/(png|jpeg|gif|webp|bmp);/.test(source) ? (
    <img src={source} alt={alt} />
  ) : (
    `[${alt}]`
  );
}
