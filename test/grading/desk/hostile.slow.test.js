import { once } from "node:events";
import { createServer, get } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { zipOf } from "../../support/check.js";
import { candycan, folderWith } from "../../support/command.js";
import { describeDesk, deskOn } from "../../support/desk-page.js";
import { deliver } from "../../support/grading.js";

/** A server of the test's own, which a hostile file would call if it could. */
async function startWitness() {
  const calls = [];
  const server = createServer((request, response) => response.end(String(calls.push(request.url))));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return { calls, address: `http://127.0.0.1:${server.address().port}` };
}

function wordDocument(link) {
  const office = "http://schemas.openxmlformats.org";
  return zipOf({
    "word/document.xml": `<w:document xmlns:w="${office}/wordprocessingml/2006/main" xmlns:r="${office}/officeDocument/2006/relationships">
      <w:body><w:p><w:hyperlink r:id="a"><w:r><w:t>My &lt;b&gt;plan</w:t></w:r></w:hyperlink></w:p></w:body></w:document>`,
    "word/_rels/document.xml.rels": `<Relationships xmlns="${office}/package/2006/relationships">
      <Relationship Id="a" Type="${office}/officeDocument/2006/relationships/hyperlink" Target="${link}" TargetMode="External"/></Relationships>`,
  });
}

describeDesk("a student's files", (open) => {
  test("run nothing, load nothing, and are never near the key", async () => {
    const witness = await startWitness();
    const script = `top.ran=1;fetch('${witness.address}/'+top.location)`;
    const markup = `<img src="${witness.address}/a" onerror="${script}"><script>${script}</script>`;
    const named = "<img src=x onerror=top.ran=1>.txt";
    const files = {
      "a.html": markup,
      "b.svg": `<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9" onload="${script}"><image href="${witness.address}/b"/></svg>`,
      "c.docx": await wordDocument(`javascript:${script}`),
      "d.md": `[My link](javascript:top.ran=1) ![far](${witness.address}/d)\n\n${markup}`,
      "e.pdf": `%PDF-1.4\n${markup}`,
      "f.js": `// ${markup}`,
      [named]: "Oddly named",
    };
    const folder = await deliver([{ name: markup, files }]);
    const { address } = await deskOn(folder.path);
    // Without the policy that would stop a script anyway, to show that none gets into the page.
    const page = await open(address, { bypassCSP: true });
    await page.getByRole("rowheader").getByRole("link").click();
    const view = page.locator(".source .view");
    const shown = {
      "a.html": view.getByText("<script>"),
      "b.svg": view.locator('img[src^="data:image/svg+xml"]'),
      "c.docx": view.getByText("My <b>plan"),
      "d.md": view.getByText("My link"),
      "e.pdf": view.getByText("This PDF cannot be shown"),
      "f.js": view.locator(".hljs-comment"),
      [named]: view.getByText("Oddly named"),
    };
    for (const [path, sign] of Object.entries(shown)) {
      await page.getByLabel("File", { exact: true }).selectOption(path);
      await sign.click();
      expect(await page.locator("main :is(script, [onerror]), .view a").count()).toBe(0);
      expect(await view.innerHTML()).not.toContain(new URL(address).pathname);
    }
    expect([await page.evaluate(() => globalThis.ran), witness.calls]).toEqual([undefined, []]);

    const response = await fetch(
      `${address}api/students/${folder.records[0].key}/file?path=a.html`,
    );
    expect(Object.fromEntries(response.headers)).toMatchObject({
      "content-type": "application/octet-stream",
      "content-disposition": "attachment",
      "content-security-policy": expect.stringContaining("sandbox"),
      "x-content-type-options": "nosniff",
      "referrer-policy": "no-referrer",
    });
  });
});

test("the server answers only to its own name and key", async () => {
  const folder = await deliver([{ name: "Ada" }]);
  const { hostname, port, pathname } = new URL((await deskOn(folder.path)).address);
  async function statusOf(path, headers) {
    const [response] = await once(get({ hostname, port, path, headers }), "response");
    return response.resume().statusCode;
  }
  expect(hostname).toBe("127.0.0.1");
  expect(await statusOf(`${pathname}api/class`)).toBe(200);
  expect(await statusOf(`${pathname}api/class`, { Host: `other.test:${port}` })).toBe(403);
  for (const path of ["/", "/api/class", `/${"0".repeat(32)}/api/class`, `${pathname}../api/class`])
    expect(await statusOf(path)).toBe(403);
  expect(await statusOf(`${pathname}decisions.json`)).toBe(404);

  const second = await candycan(["desk", folder.path, "--no-open", "--port", port]);
  expect(second).toMatchObject({ status: 2, stderr: expect.stringContaining("it is in use") });
});

test("a folder that holds no grades is named", async () => {
  expect(await candycan(["desk", folderWith(), "--no-open"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("is not a grading folder"),
  });
});
