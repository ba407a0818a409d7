import { buffer } from "node:stream/consumers";
import { ZipFile } from "yazl";

/** Contents by path, with forward slashes. */
export type Files = Readonly<Record<string, string | Buffer>>;

export function within(folder: string, files: Files): Files {
  return Object.fromEntries(
    Object.entries(files).map(([path, content]) => [`${folder}/${path}`, content]),
  );
}

/** A file that starts with #! can be run once it is unpacked. */
export function zipOf(files: Files): Promise<Buffer> {
  const zip = new ZipFile();
  for (const [path, content] of Object.entries(files)) {
    const bytes = Buffer.from(content);
    const mode = bytes.toString("latin1", 0, 2) === "#!" ? 0o100755 : 0o100644;
    zip.addBuffer(bytes, path, { mode });
  }
  zip.end();
  return buffer(zip.outputStream);
}
