const rl = require("node:readline").createInterface({
  input: process.stdin,
  output: process.stdout,
});

function need(text, isOk, then) {
  rl.question(text, (typed) => {
    if (isOk(typed.trim())) {
      then(typed.trim());
    } else {
      console.log(`Hmm, "${typed}" doesn't fit.`);
      need(text, isOk, then);
    }
  });
}

const within = (a, b, by) => (s) => /^\d+$/.test(s) && +s >= a && +s <= b && s % by === 0;
const line = (bags) => bags.reduce((out, b) => out + `${b}`.padStart(4, " "), "");

function run(bags, showAll) {
  let pass = 0;
  while (Math.min(...bags) < Math.max(...bags)) {
    const gifts = bags.map((b) => b / 2);
    gifts.unshift(gifts.pop());
    for (let i = 0; i < bags.length; i++) {
      bags[i] = bags[i] / 2 + gifts[i];
      if (bags[i] % 2) bags[i]++;
    }
    pass++;
    if (showAll) console.log(`${line(bags)}   (pass ${pass})`);
  }
  console.log(`Fair at last:\n${line(bags)}`);
  rl.close();
}

need("Children in the ring, 15-30? ", within(15, 30, 1), (size) => {
  need("Smallest bag of sweets (4, 6, 8 or 10)? ", within(4, 10, 2), (s) => {
    const small = Number(s);
    need(
      `Largest bag (even, ${small + 2}-${small + 50})? `,
      within(small + 2, small + 50, 2),
      (big) => {
        const bags = [];
        while (bags.length < Number(size)) {
          bags.push(small + Math.floor(Math.random() * ((big - small) / 2 + 1)) * 2);
        }
        console.log(`Handed out:\n${line(bags)}\nAll set to play.`);
        need(
          "Show every pass (y/n)? ",
          (a) => /^(y|yes|n|no)$/i.test(a),
          (a) => run(bags, /^y/i.test(a)),
        );
      },
    );
  });
});
