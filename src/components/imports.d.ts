// A style sheet as text, for pages that are written without a bundler.
declare module "*.css?raw" {
  const text: string;
  export default text;
}
