// Sixteen candy games at once. This is AssemblyScript, compiled to WebAssembly SIMD by the build.
//
// A 128-bit vector holds one student's pile in each of 16 games, a byte to a game. The byte is
// (pile - low) / 2, and then a move is, for every student,
//
//     own = ceil((own + giver) / 2)
//
// which is the single instruction `avgr_u`. A *batch* is those 16 games: one vector per student.
// The caller lays out the memory and passes addresses.

const VECTOR: usize = 16;

/**
 * Fills `vectors` vectors at `deals` with bytes below `choices`, each value equally likely, and
 * returns their sum. `state` holds the four vectors of a generator and is updated.
 */
export function deal(state: usize, deals: usize, vectors: usize, choices: i32): i32 {
  let a = v128.load(state, 0);
  let b = v128.load(state, 16);
  let c = v128.load(state, 32);
  let counter = v128.load(state, 48);
  const one = i32x4.splat(1);
  const lowByte = i16x8.splat(0xff);
  const range = i16x8.splat(<i16>choices);
  const leftOver = i16x8.splat(<i16>(0x10000 % choices));
  let sum = i32x4.splat(0);

  const end = deals + vectors * VECTOR;
  for (let at = deals; at < end; ) {
    // Four of Chris Doty-Humphrey's sfc32 generators side by side give eight 16-bit numbers.
    const random = i32x4.add(i32x4.add(a, b), counter);
    counter = i32x4.add(counter, one);
    a = v128.xor(b, i32x4.shr_u(b, 9));
    b = i32x4.add(c, i32x4.shl(c, 3));
    c = i32x4.add(v128.or(i32x4.shl(c, 21), i32x4.shr_u(c, 11)), random);

    // Daniel Lemire's method: random * choices / 65536 is exactly uniform once the few products
    // whose low 16 bits are below 65536 % choices are thrown away.
    if (v128.any_true(i16x8.sub_sat_u(leftOver, i16x8.mul(random, range)))) continue;
    // The division goes a byte at a time, so that nothing outgrows 16 bits.
    const carry = i16x8.shr_u(i16x8.mul(v128.and(random, lowByte), range), 8);
    const picks = i16x8.shr_u(i16x8.add(i16x8.mul(i16x8.shr_u(random, 8), range), carry), 8);

    v128.store64_lane(at, i8x16.narrow_i16x8_u(picks, picks), 0);
    sum = i32x4.add(sum, i32x4.extadd_pairwise_i16x8_s(picks));
    at += VECTOR / 2;
  }

  v128.store(state, a, 0);
  v128.store(state, b, 16);
  v128.store(state, c, 32);
  v128.store(state, counter, 48);
  return (
    i32x4.extract_lane(sum, 0) +
    i32x4.extract_lane(sum, 1) +
    i32x4.extract_lane(sum, 2) +
    i32x4.extract_lane(sum, 3)
  );
}

/**
 * Plays the batch at `deal` to the end, in the room at `piles`, whose first vector is then the
 * final piles. Writes each game's moves, as a 32-bit number, at `moves`.
 *
 * A move leaves a finished game as it is, so all 16 play on until the last is over. One pass round
 * the circle makes four moves, so that a pile is loaded and stored only once for the four.
 */
export function play(deal: usize, students: usize, piles: usize, moves: usize): void {
  const size = students * VECTOR;
  const zero = i8x16.splat(0);
  memory.copy(piles, deal, size);
  memory.fill(moves, 0, 4 * VECTOR);

  // The last student gives to the first. Four moves bring in the three before the last, too.
  const last = piles + size - VECTOR;
  const back1 = piles + ((4 * size - 2 * VECTOR) % size);
  const back2 = piles + ((4 * size - 3 * VECTOR) % size);
  const back3 = piles + ((4 * size - 4 * VECTOR) % size);

  while (true) {
    // giverN is the giver's pile after N moves. gapsN is not zero where neighbours then differ.
    let giver0 = v128.load(last);
    let giver1 = i8x16.avgr_u(giver0, v128.load(back1));
    const behind1 = i8x16.avgr_u(v128.load(back1), v128.load(back2));
    const behind2 = i8x16.avgr_u(behind1, i8x16.avgr_u(v128.load(back2), v128.load(back3)));
    let giver2 = i8x16.avgr_u(giver1, behind1);
    let giver3 = i8x16.avgr_u(giver2, behind2);
    let gaps0 = zero;
    let gaps1 = zero;
    let gaps2 = zero;
    let gaps3 = zero;
    for (let at = piles; at <= last; at += VECTOR) {
      const own0 = v128.load(at);
      const own1 = i8x16.avgr_u(own0, giver0);
      const own2 = i8x16.avgr_u(own1, giver1);
      const own3 = i8x16.avgr_u(own2, giver2);
      v128.store(at, i8x16.avgr_u(own3, giver3));
      gaps0 = v128.or(gaps0, v128.xor(own0, giver0));
      gaps1 = v128.or(gaps1, v128.xor(own1, giver1));
      gaps2 = v128.or(gaps2, v128.xor(own2, giver2));
      gaps3 = v128.or(gaps3, v128.xor(own3, giver3));
      giver0 = own0;
      giver1 = own1;
      giver2 = own2;
      giver3 = own3;
    }
    // A move counts only in the games that had a gap before it.
    addMoves(moves, i8x16.add(countGaps(gaps0, gaps1), countGaps(gaps2, gaps3)));
    if (!v128.any_true(gaps3)) return;
  }
}

/** For each game, how many of the two bytes are not zero. */
function countGaps(a: v128, b: v128): v128 {
  return i8x16.add(i8x16.min_u(a, i8x16.splat(1)), i8x16.min_u(b, i8x16.splat(1)));
}

/** Adds 16 bytes to the 16 32-bit numbers at `moves`. */
function addMoves(moves: usize, bytes: v128): void {
  const low = i16x8.extend_low_i8x16_u(bytes);
  const high = i16x8.extend_high_i8x16_u(bytes);
  v128.store(moves, i32x4.add(v128.load(moves, 0), i32x4.extend_low_i16x8_u(low)), 0);
  v128.store(moves, i32x4.add(v128.load(moves, 16), i32x4.extend_high_i16x8_u(low)), 16);
  v128.store(moves, i32x4.add(v128.load(moves, 32), i32x4.extend_low_i16x8_u(high)), 32);
  v128.store(moves, i32x4.add(v128.load(moves, 48), i32x4.extend_high_i16x8_u(high)), 48);
}
