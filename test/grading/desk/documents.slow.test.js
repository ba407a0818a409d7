import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { button, describeDesk, deskOn } from "../../support/desk-page.js";
import { paragraph, pdfOf, streamOf, wordDocument } from "../../support/documents.js";
import { deliver } from "../../support/grading.js";

const PATIENCE = { timeout: 20_000 };
const textPage = (text) => `BT /F 24 Tf 72 700 Td (${text}) Tj ET`;
const PICTURE_PAGE = "612 0 0 792 0 0 cm /I Do";
const pictureOf = (filter, data) =>
  streamOf(
    `/Subtype/Image/Width 8/Height 8/ColorSpace/DeviceGray/BitsPerComponent 1${filter}`,
    data,
  );

const hasInk = (canvas) =>
  canvas
    .getContext("2d")
    .getImageData(0, 0, canvas.width, canvas.height)
    .data.some((value) => value < 128);

describeDesk("pseudocode", (open) => {
  async function show(name, content) {
    const folder = await deliver([
      { name: "Ada", files: { "candy.py": "candy", [name]: content } },
      { name: "Bob" },
    ]);
    const page = await open((await deskOn(folder.path)).address);
    page.setDefaultTimeout(PATIENCE.timeout);
    await page.getByRole("link", { name: "Ada", exact: true }).click();
    return { page, view: page.locator(".pseudocode .view") };
  }

  test("from Word is nested as it was written", async () => {
    const lines = [
      paragraph("repeat"),
      paragraph("each", '<w:ind w:left="720"/>'),
      paragraph("\t\tpass"),
    ];
    const { view } = await show("pseudocode.docx", await wordDocument(lines.join("")));
    await view.getByText("pass").waitFor();
    const [outer, middle, inner] = await view.locator("p").evaluateAll((all) =>
      all.map((line) => {
        const range = new Range();
        range.selectNodeContents(line);
        return range.getBoundingClientRect().left;
      }),
    );
    expect(middle - outer).toBeGreaterThan(16);
    expect(inner - middle).toBeCloseTo(middle - outer, 0);
  });

  test("in a PDF is scrolled and left by keyboard, and runs and fetches nothing", async () => {
    const catalog = "/OpenAction<</S/JavaScript/JS(app.alert(1))>>";
    const pages = Array.from({ length: 8 }, (_, at) => textPage(`Step ${at + 1}`));
    const { page, view } = await show("pseudocode.pdf", pdfOf(pages, { catalog }));
    const heard = [];
    page.on("dialog", (dialog) => heard.push(dialog.message()));
    page.on(
      "request",
      (request) => /^blob:|\/api\//.test(request.url()) || heard.push(request.url()),
    );
    expect(await view.locator("canvas", { hasText: "Step 1" }).evaluate(hasInk)).toBe(true);
    expect(await view.locator("canvas").count()).toBeLessThan(4);

    const scrolled = () => view.evaluate((element) => element.scrollTop);
    await view.focus();
    await page.keyboard.press("ArrowDown");
    await expect.poll(scrolled, PATIENCE).toBeGreaterThan(20);
    await page.keyboard.press("PageDown");
    await expect.poll(scrolled, PATIENCE).toBeGreaterThan(200);
    await page.keyboard.press("End");
    expect(await view.locator("canvas", { hasText: "Step 8" }).evaluate(hasInk)).toBe(true);

    await page.keyboard.press("s");
    await page.locator(".source .view:focus").waitFor();
    await page.keyboard.press("p");
    await page.locator(".pseudocode .view:focus").waitFor();
    for (const key of ["Tab", "Tab"]) await page.keyboard.press(key);
    expect(await page.locator(".pseudocode:focus-within").count()).toBe(0);
    expect(heard).toEqual([]);
  });

  test("in a scanner's PDF is drawn", async () => {
    // Eight rows, each like the one before, in the coding of fax machines.
    const picture = pictureOf(
      "/Filter/CCITTFaxDecode/DecodeParms<</K -1/Columns 8/BlackIs1 true>>",
      "\xff",
    );
    const { view } = await show("pseudocode.pdf", pdfOf([PICTURE_PAGE], { picture }));
    expect(await view.locator("canvas").evaluate(hasInk)).toBe(true);
    expect(await view.getByRole("alert").count()).toBe(0);
  });

  test.each([
    ["This PDF cannot be shown", Buffer.from("%PDF-1.7\ncut short")],
    [
      "Part of this PDF",
      pdfOf([PICTURE_PAGE], { picture: pictureOf("/Filter/JPXDecode", "damaged") }),
    ],
    ["Part of this PDF", pdfOf(Array(101).fill(textPage("Again")))],
  ])("says %j, and can be downloaded (%#)", async (message, pdf) => {
    const { page, view } = await show("pseudocode.pdf", pdf);
    await view.getByRole("alert").getByText(message).waitFor();
    const downloading = page.waitForEvent("download");
    await button(page.locator(".pseudocode"), "Download").click();
    expect(readFileSync(await (await downloading).path()).equals(pdf)).toBe(true);
  });
});
