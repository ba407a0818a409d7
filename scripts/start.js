// `npm start`. npm runs it in the clone's root, but paths should mean what they did where it was typed.
import "./ready.js";

process.chdir(process.env.INIT_CWD ?? ".");
await import("../dist/cli.cjs");
