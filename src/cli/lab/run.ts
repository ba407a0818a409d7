import { type Game, USUAL_LABS } from "../../labs/lab.ts";
import { writeLab } from "../../labs/template.ts";
import { print } from "../output.ts";

export function printLab(game: Game): void {
  print(writeLab(USUAL_LABS[game]));
}
