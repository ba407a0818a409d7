// Word documents and PDFs, written out as briefly as their formats allow.
import { zipOf } from "./check.js";

const OFFICE = "http://schemas.openxmlformats.org";
const NAMESPACES = `xmlns:w="${OFFICE}/wordprocessingml/2006/main" xmlns:m="${OFFICE}/officeDocument/2006/math" xmlns:o="urn:schemas-microsoft-com:office:office"`;

/** `parts` holds what is inside the other parts, such as `styles`. */
export function wordDocument(body, parts = {}) {
  const files = Object.entries({ document: `<w:body>${body}</w:body>`, ...parts }).map(
    ([name, xml]) => [`word/${name}.xml`, `<w:${name} ${NAMESPACES}>${xml}</w:${name}>`],
  );
  return zipOf(Object.fromEntries(files));
}

export function run(text) {
  const marks = { "\t": "<w:tab/>", "\n": "<w:br/>" };
  const pieces = text.split(/([\t\n])/).map((piece) => marks[piece] ?? `<w:t>${piece}</w:t>`);
  return `<w:r>${pieces.join("")}</w:r>`;
}

export const paragraph = (text, properties = "") =>
  `<w:p><w:pPr>${properties}</w:pPr>${run(text)}</w:p>`;

/** Each page is its drawing commands. They may use the font /F, and the picture /I if it is given. */
export function pdfOf(pages, { catalog = "", picture = "null" } = {}) {
  const resources = "/Font<</F<</Type/Font/Subtype/Type1/BaseFont/Courier>>>>/XObject<</I 3 0 R>>";
  const kids = pages.map((_, at) => `${4 + 2 * at} 0 R`).join(" ");
  const objects = [
    `<</Type/Catalog/Pages 2 0 R${catalog}>>`,
    `<</Type/Pages/Count ${pages.length}/Kids[${kids}]/MediaBox[0 0 612 792]/Resources<<${resources}>>>>`,
    picture,
    ...pages.flatMap((commands, at) => [
      `<</Type/Page/Parent 2 0 R/Contents ${5 + 2 * at} 0 R>>`,
      streamOf("", commands),
    ]),
  ];
  const body = objects.map((object, at) => `${at + 1} 0 obj\n${object}\nendobj\n`).join("");
  return Buffer.from(`%PDF-1.4\n${body}trailer\n<</Root 1 0 R>>\n%%EOF\n`, "latin1");
}

export const streamOf = (entries, data) =>
  `<<${entries}/Length ${data.length}>>\nstream\n${data}\nendstream`;
