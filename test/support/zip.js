import { openPromise } from "yauzl";

/** The contents of a zip's files, by name. */
export async function filesInZip(path) {
  const zip = await openPromise(path);
  const files = {};
  for await (const entry of zip.eachEntry()) {
    const chunks = await (await zip.openReadStreamPromise(entry)).toArray();
    files[entry.fileName] = Buffer.concat(chunks);
  }
  return files;
}
