import { batch, effect, signal } from "@preact/signals";
import type { Can, Color } from "../../rules/beans.ts";
import { messageOf } from "../../text/error.ts";
import { viewAt } from "../handouts/address.ts";
import type { Labs } from "../labs.ts";
import { BeanModel } from "./beans.ts";
import { CandyModel } from "./candy.ts";
import { type Link, readBeanSetup, readCandySetup, readLink, writeLink } from "./link.ts";

export interface Round {
  readonly start: Can;
  readonly guess: Color;
  readonly last: Color;
}

/** Both games, which one is showing, and the address that holds it. */
export class Classroom {
  readonly showing = signal<Link["game"]>("candy");
  readonly candy = signal(new CandyModel(readCandySetup({})));
  readonly beans = signal(new BeanModel(readBeanSetup({})));
  /** The address of the handout that shows in place of a game. Handouts read it themselves. */
  readonly handout = signal<string | undefined>(undefined);
  readonly linkProblem = signal("");
  /** Bean games by their setup. Only a game's first ending counts: after that the answer is known. */
  readonly rounds = signal<ReadonlyMap<string, Round>>(new Map());

  constructor(readonly labs: Labs) {}

  get link(): Link {
    return this[this.showing.value].value.link;
  }

  /** Starts another game, as a step that Back undoes. */
  open(link: Link): void {
    history.pushState(null, "", writeLink(link));
    this.show(link);
  }

  followAddress(): void {
    const read = (): void => {
      const { hash } = location;
      this.handout.value = viewAt(hash) && hash;
      if (this.handout.value) return;
      try {
        this.show(readLink(hash));
      } catch (error) {
        if (/^#\/?beans/i.test(hash)) this.showing.value = "beans";
        this.linkProblem.value = `This link does not work, so here is another game. ${messageOf(error)}`;
      }
      this.writeAddress();
    };
    read();
    addEventListener("hashchange", read);
    effect(() => this.writeAddress());
    effect(() => this.countRound());
  }

  private show(link: Link): void {
    const isSame = writeLink(link) === writeLink(this[link.game].value.link);
    batch(() => {
      this.linkProblem.value = "";
      this.showing.value = link.game;
      if (isSame) return;
      if (link.game === "candy") {
        this.candy.value = new CandyModel(link.setup);
        this.candy.value.goTo(link.move);
      } else {
        this.beans.value = new BeanModel(link.setup);
        this.beans.value.guess.value = link.guess;
        this.beans.value.goTo(link.turn);
      }
    });
  }

  private writeAddress(): void {
    const hash = this.handout.value ?? writeLink(this.link);
    try {
      if (hash !== location.hash) history.replaceState(null, "", hash);
    } catch {
      // Safari limits how often the address may change, which fast play can reach.
      setTimeout(() => this.writeAddress(), 2000);
    }
  }

  private countRound(): void {
    const { setup, start, guess, last } = this.beans.value;
    const key = JSON.stringify(setup);
    if (!last || !guess.value || this.rounds.peek().has(key)) return;
    this.rounds.value = new Map(this.rounds.peek()).set(key, { start, guess: guess.value, last });
  }
}
