// A due date as people write it.
import { quote, UserError } from "../text/error.ts";

const MONTHS =
  "january february march april may june july august september october november december".split(
    " ",
  );
const SECONDS = String.raw`(?::\d\d(?:\.0+)?)?`;
const TWELVE_HOUR = String.raw`(\d\d?)(?::(\d\d)${SECONDS})? ?([ap])\.?m\b\.?`;
const TWENTY_FOUR_HOUR = String.raw`(\d\d?):(\d\d)${SECONDS}`;
const TIME = new RegExp(String.raw`(?<![\d:])(?:${TWELVE_HOUR}|${TWENTY_FOUR_HOUR})`);
/** Weekdays, and the small words and letters between the parts of a date. */
const FILLER =
  /\b((mon|tues?|wed(nes)?|thu(rs?)?|fri|sat(ur)?|sun)(day)?|at|of)\b|(?<=\d)(st|nd|rd|th|t)(?![a-z])/g;
const LIKE = 'like "2026-05-08 23:59"';

/** As "2026-05-08 23:59", or what it should have been. A day with no time is due at its end. */
export function readDue(typed: string): { due: string } | { wanted: string } {
  const text = typed.normalize("NFKC").toLowerCase().trim();
  if (/:\d\d(\.\d+)? ?([ap]m )?(z|utc|gmt|[a-z]{1,3}t|[+-]\d\d(:?\d\d)?)$/.test(text)) {
    return { wanted: `the time as the LMS shows it, with no zone, ${LIKE}` };
  }
  const time = TIME.exec(text);
  const days = readingsOf(text.replace(TIME, " ").replace(FILLER, " "));
  const clock = time ? clockOf(time) : "23:59";
  const [day, other] = new Set(days.filter(isOnCalendar));
  if (!day || !clock) return { wanted: `a date and a time that exist, ${LIKE}` };
  if (other) return { wanted: `"${day} ${clock}" or "${other} ${clock}": it could be either` };
  return { due: `${day} ${clock}` };
}

/** A student's own due date, as a grader types it. An empty field gives null. */
export function readOwnDue(typed: string): string | null {
  if (typed.trim() === "") return null;
  const reading = readDue(typed.slice(0, 100));
  if ("due" in reading) return reading.due;
  throw new UserError(`due is ${quote(typed)}, but must be ${reading.wanted}.`);
}

/** Each day that the text could mean, as "2026-05-08". */
function readingsOf(text: string): string[] {
  const words = text.replace(/^(\d{4})(\d\d)(\d\d)\b/, "$1 $2 $3").match(/\d+|\p{L}+/gu) ?? [];
  const numbers = words.filter((word) => /\d/.test(word));
  const year = numbers.find((number) => number.length === 4);
  if (words.length !== 3 || !year) return [];
  const [a = "", b = ""] = numbers.filter((number) => number !== year);
  const date = (month: string, day: string): string =>
    [year, month.padStart(2, "0"), day.padStart(2, "0")].join("-");
  const name = words.find((word) => /^\p{L}{3}/u.test(word));
  if (name) return [date(String(MONTHS.findIndex((month) => month.startsWith(name)) + 1), a)];
  if (words[0] === year) return [date(a, b)];
  // Where dates have dots the day comes first. With slashes it depends on the country.
  return /\d\. ?\d/.test(text) ? [date(b, a)] : [date(a, b), date(b, a)];
}

function isOnCalendar(day: string): boolean {
  return new Date(`${day}T00:00Z`).toJSON()?.startsWith(day) ?? false;
}

/** A due time names a whole minute, so its seconds are dropped. */
function clockOf(time: RegExpExecArray): string | undefined {
  const half = time[3];
  const [hour, minute] = [Number(time[1] ?? time[4]), time[2] ?? time[5] ?? "00"];
  if (Number(minute) > 59 || (half ? hour < 1 || hour > 12 : hour > 23)) return undefined;
  const ofDay = half ? (hour % 12) + (half === "p" ? 12 : 0) : hour;
  return `${String(ofDay).padStart(2, "0")}:${minute}`;
}
