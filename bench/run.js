// `npm run bench` runs every benchmark; `npm run bench -- play` runs those named.
const ALL = ["play", "solve", "conjecture", "simulate", "check", "class", "store", "desk"];
const named = process.argv.slice(2);
for (const name of named.length > 0 ? named : ALL) await import(`./${name}.js`);
