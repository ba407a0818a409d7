import { batch, effect, type Signal, signal } from "@preact/signals";
import type { Game } from "../../labs/lab.ts";
import { messageOf } from "../../text/error.ts";
import { gameAt, handoutAddress, viewAt } from "../handouts/address.ts";
import type { Labs } from "../labs.ts";
import { BeanModel } from "./beans.ts";
import { CandyModel } from "./candy.ts";
import { Corner } from "./corner.ts";
import { type BeanLink, type CandyLink, type Link, readLink, writeLink } from "./link.ts";
import type { Memory } from "./memory.ts";

/** Both games, and what is showing. The address holds that; `memory` holds all the rest. */
export class Classroom {
  readonly showing: Signal<Game>;
  readonly candy: Corner<CandyLink, CandyModel>;
  readonly beans: Corner<BeanLink, BeanModel>;
  /** The address of the handout that shows in place of a game. Handouts read it themselves. */
  readonly handout = signal<string | undefined>(undefined);
  readonly linkProblem = signal("");

  constructor(
    readonly labs: Labs,
    readonly memory: Memory,
    private readonly addToHistory: (address: string) => void,
  ) {
    this.showing = signal(labs.only ?? "candy");
    this.candy = new Corner("candy", (link) => new CandyModel(link, memory), labs, memory);
    this.beans = new Corner(
      "beans",
      (link) => new BeanModel(link, labs.beans, memory),
      labs,
      memory,
    );
    effect(() => this.candy.remember());
    effect(() => this.beans.remember());
  }

  get address(): string {
    return this.handout.value ?? this[this.showing.value].address;
  }

  /** Starts another game, as a step that Back undoes. */
  open(link: Link): void {
    this.addToHistory(writeLink(link, this.labs));
    batch(() => this.show(link));
  }

  /** Follows an address that was typed, clicked or gone back to. One that is left out leads to the assignment. */
  visit(wanted: string): void {
    const { only } = this.labs;
    const isOwn = (gameAt(wanted) ?? (viewAt(wanted) && only)) === only;
    const address = only && !isOwn ? handoutAddress("assignment", only) : wanted;
    batch(() => {
      this.handout.value = viewAt(address) && address;
      if (this.handout.value) return;
      try {
        this.show(readLink(address, this.labs));
      } catch (error) {
        this.showing.value = gameAt(address) ?? this.showing.value;
        this.linkProblem.value = `This link does not work, so here is another game. ${messageOf(error)}`;
      }
    });
  }

  private show(link: Link): void {
    if (link.game === "candy") this.candy.show(link);
    else this.beans.show(link);
    this.showing.value = link.game;
    this.linkProblem.value = "";
  }
}
