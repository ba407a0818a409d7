// What scripts/desk.js makes of these imports: a script's text, and other files in Base64.
declare module "*.worker.min.mjs" {
  const code: string;
  export default code;
}
declare module "*.pfb" {
  const base64: string;
  export default base64;
}
declare module "*.wasm" {
  const base64: string;
  export default base64;
}
