// Turns a TypeScript program into one JavaScript file. It runs in the sandbox, like any compiler.
const [esbuild, entry, outfile] = process.argv.slice(2);
const { buildSync } = require(esbuild);

const options = {
  entryPoints: [entry],
  outfile,
  bundle: true,
  platform: "node",
  packages: "external",
  sourcemap: "external",
};
try {
  buildSync({
    ...options,
    format: "cjs",
    logLevel: "silent",
    logOverride: { "empty-import-meta": "error" },
  });
} catch {
  // Top-level await needs a module, which in turn lacks `require`.
  const js = 'const require = (await import("node:module")).createRequire(import.meta.url);';
  try {
    buildSync({ ...options, format: "esm", banner: { js }, logLevel: "error" });
  } catch {
    process.exitCode = 1; // esbuild has said why.
  }
}
