// What the bundler makes of these imports.
declare module "*.css";
declare module "*?worker&inline" {
  const InlineWorker: new () => Worker;
  export default InlineWorker;
}
