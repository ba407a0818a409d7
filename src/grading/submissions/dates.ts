// The time of an attempt, as Brightspace writes it in the teacher's language.

/** In English, Spanish, French, German, Portuguese and Dutch. Each may be cut short. */
const MONTHS = [
  "january enero janvier januar jänner janeiro januari",
  "february febrero février februar fevereiro februari",
  "march marzo mars märz mrz março maart mrt",
  "april abril avril",
  "may mayo mai maio mei",
  "june junio juin juni junho",
  "july julio juillet juli julho",
  "august agosto août augustus",
  "september septiembre setiembre septembre setembro",
  "october octubre octobre oktober outubro",
  "november noviembre novembre novembro",
  "december diciembre décembre dezember dezembro",
].map((names) => names.split(" "));

/** Words that say nothing of their own. Any other, such as one for the afternoon, might. */
const FILLER = /^(at|de|del|a|las?|à|às|um|uhr|om|uur|h|u)$/;
const TIME = /(?<!\d)(\d{1,2}) ?[:_.hu]? ?(\d\d)\s*(?:([ap])\.?\s?m\.?|uhr|uur|h)?$/;

/** As "2026-05-08 18:21". Undefined unless it can only mean that. */
export function readTime(written: string): string | undefined {
  const text = written.toLowerCase().trim();
  const time = TIME.exec(text);
  const day = time && readDay(text.slice(0, time.index));
  if (!day) return undefined;
  const [, hour, minute, half] = time;
  const hours = half ? (Number(hour) % 12) + (half === "p" ? 12 : 0) : Number(hour);
  const [year, ...rest] = [...day, hours, Number(minute)];
  const [mm, dd, hh, min] = rest.map((number) => String(number).padStart(2, "0"));
  const isReal = !Number.isNaN(Date.parse(`${year}-${mm}-${dd}T${hh}:${min}Z`));
  return isReal ? `${year}-${mm}-${dd} ${hh}:${min}` : undefined;
}

/** The year, the month and the day. */
function readDay(text: string): number[] | undefined {
  const numbers = (text.match(/\d+/g) ?? []).map(Number);
  const words = (text.match(/\p{L}+/gu) ?? []).filter((word) => !FILLER.test(word));
  const year = numbers.find((number) => number > 1000);
  const [first, second, ...more] = numbers.filter((number) => number !== year);
  if (!year || !first || more.length > 0) return undefined;
  if (second === undefined) {
    const month = words.length === 1 && monthNamed(words[0] as string);
    return month ? [year, month, first] : undefined;
  }
  if (words.length > 0) return undefined;
  if (numbers[0] === year || second > 12 || first === second) return [year, first, second];
  return first > 12 ? [year, second, first] : undefined; // 05/08 is May or August.
}

function monthNamed(word: string): number | undefined {
  const [month, other] = MONTHS.flatMap((names, index) =>
    names.some((name) => name.startsWith(word)) ? index + 1 : [],
  );
  return word.length >= 3 && !other ? month : undefined;
}
