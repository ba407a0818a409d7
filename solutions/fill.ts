import Mustache from "mustache";

/** Only numbers and our own words go into a template, and none of them into HTML. */
export function fill(template: string, view: object): string {
  return Mustache.render(template, view, {}, { escape: String });
}
