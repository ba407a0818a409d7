import { DEFAULT_LABS, type Game } from "../../labs/lab.ts";
import { writeLab } from "../../labs/template.ts";
import { print } from "../output.ts";

export function printLab(game: Game): void {
  print(writeLab(DEFAULT_LABS[game]));
}
