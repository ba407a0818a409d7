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
 * Readies the dealer at `state` for `choices` different piles. Its first four vectors are a
 * generator, which the caller seeds. Four constants follow: V8 would make each anew at every
 * turn of a loop, unless it comes from memory.
 */
export function prepare(state: usize, choices: i32): void {
  v128.store(state, i32x4.splat(1), 64);
  v128.store(state, i16x8.splat(0xff), 80);
  v128.store(state, i16x8.splat(<i16>choices), 96);
  v128.store(state, i16x8.splat(<i16>(0x10000 % choices)), 112);
}

/** Fills `vectors` vectors at `deals` with piles, each choice equally likely, and returns their sum. */
export function deal(state: usize, deals: usize, vectors: usize): i32 {
  let a = v128.load(state, 0);
  let b = v128.load(state, 16);
  let c = v128.load(state, 32);
  let counter = v128.load(state, 48);
  const one = v128.load(state, 64);
  const lowByte = v128.load(state, 80);
  const range = v128.load(state, 96);
  const leftOver = v128.load(state, 112);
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
 * the circle makes five moves, so that a pile is loaded and stored only once for the five.
 */
export function play(deal: usize, students: usize, piles: usize, moves: usize): void {
  const size = students * VECTOR;
  for (let at: usize = 0; at < 4 * VECTOR; at += VECTOR) v128.store(moves + at, i32x4.splat(0));

  // The last student gives to the first. Five moves bring in the four before the last, too.
  const back0 = size - VECTOR;
  const back1 = before(back0, size);
  const back2 = before(back1, size);
  const back3 = before(back2, size);
  const back4 = before(back3, size);

  for (let from = deal; ; from = piles) {
    // giverN is the giver's pile after N moves, and leastN the smallest pile then.
    let giver0 = v128.load(from + back0);
    let giver1 = v128.load(from + back1);
    let giver2 = v128.load(from + back2);
    let giver3 = v128.load(from + back3);
    let giver4 = v128.load(from + back4);
    giver4 = i8x16.avgr_u(giver3, giver4);
    giver3 = i8x16.avgr_u(giver2, giver3);
    giver2 = i8x16.avgr_u(giver1, giver2);
    giver1 = i8x16.avgr_u(giver0, giver1);
    giver4 = i8x16.avgr_u(giver3, giver4);
    giver3 = i8x16.avgr_u(giver2, giver3);
    giver2 = i8x16.avgr_u(giver1, giver2);
    giver4 = i8x16.avgr_u(giver3, giver4);
    giver3 = i8x16.avgr_u(giver2, giver3);
    giver4 = i8x16.avgr_u(giver3, giver4);
    let least0 = giver0;
    let least1 = giver1;
    let least2 = giver2;
    let least3 = giver3;
    let least4 = giver4;
    let most4 = giver4;
    for (let at: usize = 0; at < size; at += VECTOR) {
      const own0 = v128.load(from + at);
      const own1 = i8x16.avgr_u(own0, giver0);
      const own2 = i8x16.avgr_u(own1, giver1);
      const own3 = i8x16.avgr_u(own2, giver2);
      const own4 = i8x16.avgr_u(own3, giver3);
      v128.store(piles + at, i8x16.avgr_u(own4, giver4));
      least0 = i8x16.min_u(least0, own0);
      least1 = i8x16.min_u(least1, own1);
      least2 = i8x16.min_u(least2, own2);
      least3 = i8x16.min_u(least3, own3);
      least4 = i8x16.min_u(least4, own4);
      most4 = i8x16.max_u(most4, own4);
      giver0 = own0;
      giver1 = own1;
      giver2 = own2;
      giver3 = own3;
      giver4 = own4;
    }
    // The smallest pile of an unequal row is below the largest of every later row. So a row was
    // equal, and the move after it does not count, just where its smallest is `most4`. True is -1.
    const over = i8x16.eq(least4, most4);
    const early = i8x16.add(i8x16.eq(least0, most4), i8x16.eq(least1, most4));
    const late = i8x16.add(i8x16.eq(least2, most4), i8x16.eq(least3, most4));
    addMoves(moves, i8x16.add(i8x16.add(i8x16.splat(5), over), i8x16.add(early, late)));
    if (i8x16.all_true(over)) return;
  }
}

/**
 * Counts a played batch in two tables of 32-bit numbers: by its final bytes at `byFinal`, and by its
 * moves at `byMoves`. Returns the most moves that a game took.
 */
export function count(piles: usize, moves: usize, byFinal: usize, byMoves: usize): u32 {
  let longest: u32 = 0;
  for (let game: usize = 0; game < VECTOR; game++) {
    const length = load<u32>(moves + 4 * game);
    addOne(byFinal + 4 * <usize>load<u8>(piles + game));
    addOne(byMoves + 4 * length);
    longest = max(longest, length);
  }
  return longest;
}

function addOne(at: usize): void {
  store<u32>(at, load<u32>(at) + 1);
}

/** The place of the student before the one at `at`. */
function before(at: usize, size: usize): usize {
  return (at === 0 ? size : at) - VECTOR;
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
