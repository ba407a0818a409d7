// The baseline: the search for `white % 2`, with the expression written straight into the loop.
const upTo = Number(process.argv[2]);
const first = { rises: null, falls: null, stays: null };
let states = 0;

function see(black, white, whiteAfter) {
  const change = (whiteAfter % 2) - (white % 2);
  if (change > 0) first.rises ??= { black, white };
  else if (change < 0) first.falls ??= { black, white };
  else first.stays ??= { black, white };
}

for (let total = 1; total <= upTo; total++) {
  for (let white = 0; white <= total; white++) {
    const black = total - white;
    states++;
    if (black >= 2) see(black, white, white);
    if (black >= 1 && white >= 1) see(black, white, white);
    if (white >= 2) see(black, white, white - 2);
  }
}
console.log(JSON.stringify({ states, ...first }));
