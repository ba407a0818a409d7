// Talking to the desk's server. Addresses are relative, and so carry the key.

export interface EncodedFile {
  readonly name: string;
  readonly bytes: string;
}

const GONE =
  "The desk has stopped. Start it again with candycan desk, and open the new address that it prints.";

export function studentPath(key: string, what = "", query?: Record<string, string>): string {
  const search = query ? `?${new URLSearchParams(query)}` : "";
  return `students/${encodeURIComponent(key)}${what && `/${what}`}${search}`;
}

/** With a body, it is a request for a change. */
export async function ask<Answer>(path: string, body?: object): Promise<Answer> {
  return (await request(path, body)).json();
}

export async function bytesAt(path: string): Promise<Uint8Array<ArrayBuffer>> {
  return new Uint8Array(await (await request(path)).arrayBuffer());
}

async function request(path: string, body?: object): Promise<Response> {
  const options = body && { method: "POST", body: JSON.stringify(body) };
  const response = await fetch(`api/${path}`, options).catch(() => undefined);
  if (!response || response.status === 403) throw new Error(GONE);
  if (!response.ok) throw new Error(await response.text());
  return response;
}

export function dataUrlOf(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });
}

export async function uploadOf(file: File): Promise<EncodedFile> {
  if (file.size > 100 * 2 ** 20) throw new Error(`${file.name} is larger than 100 MB, the limit.`);
  return { name: file.name, bytes: (await dataUrlOf(file)).replace(/^data:[^,]*,?/, "") };
}

export function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  return Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
}

/** The browser notes where a download came from, so it must not come from the desk's address. */
export function download(name: string, bytes: Uint8Array<ArrayBuffer>): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
