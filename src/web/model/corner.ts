import { type Signal, signal } from "@preact/signals";
import type { Labs } from "../labs.ts";
import { type Link, readLink, writeLink } from "./link.ts";
import type { Memory } from "./memory.ts";
import type { Fields } from "./setup.ts";

/** One game's corner of the classroom. It stays as it was left, also through a reload. */
export class Corner<GameLink extends Link, Model extends { readonly link: GameLink }> {
  readonly current: Signal<Model>;
  /** The latest game that is no example: the one to go back to, and whose settings show. */
  readonly own: Signal<Model>;
  /** What is typed into the fields that set up the next game. */
  readonly drafts: Signal<Fields>;
  private readonly addresses: Signal<{ readonly own: string; readonly current: string }>;

  constructor(
    game: GameLink["game"],
    private readonly play: (link: GameLink) => Model,
    private readonly labs: Labs,
    memory: Memory,
  ) {
    const fresh = `#/${game}`;
    const reopen = (address: string): Model => {
      try {
        return play(readLink(address, labs) as GameLink);
      } catch {
        return reopen(fresh); // An older version's page may have left it in this tab.
      }
    };
    this.addresses = memory.keep(`${game} games`, { own: fresh, current: fresh });
    this.drafts = memory.keep(`${game} drafts`, {});
    const { own, current } = this.addresses.value;
    this.own = signal(reopen(own));
    this.current = signal(current === own ? this.own.value : reopen(current));
  }

  get address(): string {
    return this.addressOf(this.current.value);
  }

  show(link: GameLink): void {
    const address = writeLink(link, this.labs);
    const kept = [this.current.value, this.own.value].find(
      (model) => this.addressOf(model) === address,
    );
    const model = kept ?? this.play(link);
    this.current.value = model;
    if (link.example) return;
    const isNewSetup = JSON.stringify(link.setup) !== JSON.stringify(this.own.value.link.setup);
    if (isNewSetup) this.drafts.value = {};
    this.own.value = model;
  }

  /** Another game under the rule in force. It watches the visitor's own idea, never an example's. */
  another(setup: GameLink["setup"]): GameLink {
    const { game, rule } = this.current.value.link;
    return { game, setup, rule, idea: this.own.value.link.idea } as GameLink;
  }

  remember(): void {
    this.addresses.value = { own: this.addressOf(this.own.value), current: this.address };
  }

  private addressOf(model: Model): string {
    return writeLink(model.link, this.labs);
  }
}
