/** Something the user can fix. Its message names the value, where it stood and what would do. */
export class UserError extends Error {}

/** Shows control characters as escapes, so that text from outside cannot steer a terminal. */
export function printable(text: string): string {
  return text.replace(
    /[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** The user's own text, in quotes and cut to fit in a message. */
export function quote(text: string, longest = 40): string {
  const short = text.length > longest ? `${text.slice(0, longest)}...` : text;
  return `"${printable(short).replaceAll("\n", " ")}"`;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
