import { readFileSync, writeFileSync } from "node:fs";
import asc from "assemblyscript/asc";

/** Compiles the SIMD kernel into a module that Node, the tests and the page can all import. */
export async function compileKernel() {
  const source = readFileSync("src/kernel/kernel.ts", "utf8");
  const options = { optimizeLevel: 3, enable: ["simd"], runtime: "stub", noAssert: true };
  const { error, stderr, binary } = await asc.compileString(source, options);
  if (error) throw new Error(stderr.toString());
  writeFileSync("src/kernel/compiled.js", `export const wasm = new Uint8Array([${binary}]);\n`);
}
