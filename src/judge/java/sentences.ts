// The words for each verdict on a Java program's design. wording.ts applies them.
import { count } from "../../text/numbers.ts";
import { listed } from "../../text/words.ts";

export const DESIGN_SENTENCES = {
  missingClass: ({ missing, found }: { missing: string[]; found: string[] }) => ({
    message: `The program has no class ${missing.join(" and no class ")}. Its classes are: ${found.join(", ") || "none"}.`,
  }),
  mainElsewhere: () => ({ message: "The main method must be in the class Controller." }),
  unusedClass: () => ({ message: "There is a class CandyGame, but Controller never uses it." }),
  fewMethods: ({ methods, wanted, idle }: { methods: number; wanted: number; idle: string[] }) => ({
    message: `CandyGame has ${count(methods, "method")}${idle.length > 0 ? " in use" : ""}, but the lab asks for ${wanted}.${idle.length > 0 ? ` A method that is empty or never called does not count: ${listed(idle, "and")}.` : ""}`,
  }),
  doneInMain: ({ job }: { job: string }) => ({
    message: `There is no method to ${job}: main does that itself.`,
  }),
  noLimits: ({ method }: { method: string }) => ({
    message: `${method} does not get both of its limits as parameters, or does not use them.`,
  }),
  twoEvenReaders: ({ methods }: { methods: string[] }) => ({
    message: `The two even numbers are read by ${listed(methods, "and")}, but one method should read both.`,
  }),
  jobNotFound: ({ job }: { job: string }) => ({
    message: `No method to ${job} was found. A person must read the source.`,
  }),
  unclearCode: ({ file }: { file: string }) => ({
    message: `Not all of ${file} could be followed. A person must read the source.`,
  }),
};
