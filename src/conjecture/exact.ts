// Arithmetic with no rounding, so that rounding can never pose as a counterexample.

/** Safe whole numbers stay plain numbers, which is quick. All else is a fraction. */
export type Exact = number | Fraction;

/** Not reduced: an expression is too short for its terms to grow far. `bottom` is positive. */
interface Fraction {
  readonly top: bigint;
  readonly bottom: bigint;
}

/** "12", "0.1" or ".5". */
export function fromDecimal(text: string): Exact {
  const [whole = "", decimals = ""] = text.split(".");
  if (decimals === "" && Number.isSafeInteger(Number(whole))) return Number(whole);
  return { top: BigInt(whole + decimals), bottom: 10n ** BigInt(decimals.length) };
}

export function add(a: Exact, b: Exact): Exact {
  if (typeof a === "number" && typeof b === "number" && Number.isSafeInteger(a + b)) return a + b;
  const [x, y, bottom] = overOneBottom(a, b);
  return { top: x + y, bottom };
}

export function negate(a: Exact): Exact {
  return typeof a === "number" ? 0 - a : { top: -a.top, bottom: a.bottom };
}

export function multiply(a: Exact, b: Exact): Exact {
  if (typeof a === "number" && typeof b === "number" && Number.isSafeInteger(a * b)) return a * b;
  const [x, y] = [fraction(a), fraction(b)];
  return { top: x.top * y.top, bottom: x.bottom * y.bottom };
}

/** `b` is not zero. */
export function divide(a: Exact, b: Exact): Exact {
  if (typeof a === "number" && typeof b === "number" && a % b === 0) return a / b;
  const [x, y] = overOneBottom(a, b);
  return y < 0n ? { top: -x, bottom: -y } : { top: x, bottom: y };
}

/** `b` is not zero. As in Python, the result has its sign: -1 % 2 is 1. */
export function modulo(a: Exact, b: Exact): Exact {
  if (typeof a === "number" && typeof b === "number") {
    const rest = a % b;
    return rest * b < 0 ? rest + b : rest;
  }
  const [x, y, bottom] = overOneBottom(a, b);
  return { top: ((x % y) + y) % y, bottom };
}

/** Negative, zero or positive as `a` is less than, equal to or more than `b`. */
export function compare(a: Exact, b: Exact): number {
  if (typeof a === "number" && typeof b === "number") return a - b;
  const [x, y] = overOneBottom(a, b);
  return x < y ? -1 : x > y ? 1 : 0;
}

/** "3" or "7/2". */
export function formatExact(a: Exact): string {
  const { top, bottom } = fraction(a);
  const divisor = (x: bigint, y: bigint): bigint => (y === 0n ? x : divisor(y, x % y));
  const common = divisor(top < 0n ? -top : top, bottom);
  return common === bottom ? `${top / common}` : `${top / common}/${bottom / common}`;
}

function fraction(a: Exact): Fraction {
  return typeof a === "number" ? { top: BigInt(a), bottom: 1n } : a;
}

function overOneBottom(a: Exact, b: Exact): [bigint, bigint, bigint] {
  const [x, y] = [fraction(a), fraction(b)];
  return [x.top * y.bottom, y.top * x.bottom, x.bottom * y.bottom];
}
