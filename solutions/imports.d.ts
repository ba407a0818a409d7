// The bundler imports a template as its text.
declare module "*.mustache" {
  const template: string;
  export default template;
}
