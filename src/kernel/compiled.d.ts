/** kernel.ts as a WebAssembly module. The build writes compiled.js. */
export declare const wasm: Uint8Array<ArrayBuffer>;
