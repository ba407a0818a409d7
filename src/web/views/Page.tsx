import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { ownLab, VIEWS, viewAt } from "../handouts/address.ts";
import { Handout } from "../handouts/Handout.tsx";
import { HandoutLinks } from "../handouts/HandoutLinks.tsx";
import { BeanGame } from "./beans/BeanGame.tsx";
import { BeanPanels } from "./beans/BeanPanels.tsx";
import { CandyGame } from "./candy/CandyGame.tsx";
import { CandyPanels } from "./candy/CandyPanels.tsx";
import { Button, Problem } from "./controls.tsx";
import type { PageProps } from "./Game.tsx";
import { TabMemory } from "./hooks.ts";

const TITLES = { candy: "The Candy Game", beans: "The Bean Can" };

export function Page({ classroom }: PageProps): VNode {
  const showing = classroom.showing.value;
  const [Game, Panels] = showing === "candy" ? [CandyGame, CandyPanels] : [BeanGame, BeanPanels];
  const handout = classroom.handout.value;
  const view = viewAt(handout ?? "");
  // A student who was handed this page for a lab sees its title and its handouts first.
  const lab = ownLab(classroom.labs);
  const isLab = lab?.game === showing;
  const title = view ? VIEWS[view] : isLab ? lab.title : TITLES[showing];
  const { only } = classroom.labs;
  const games = only ? [only] : (["candy", "beans"] as const);
  const links = <HandoutLinks from={classroom.address} />;
  useEffect(() => {
    document.title = `${title} · candycan`;
  }, [title]);
  return (
    <TabMemory.Provider value={classroom.memory}>
      <header>
        <h1>{title}</h1>
        <nav aria-label="Games">
          {games.map((game) => (
            <a
              key={game}
              href={classroom[game].address}
              aria-current={!handout && game === showing && "page"}
            >
              {only ? "Play the game" : game === "candy" ? "Candy" : "Beans"}
            </a>
          ))}
        </nav>
        <CopyLink key={showing} />
      </header>
      <main>
        {handout ? (
          <Handout address={handout} labs={classroom.labs} />
        ) : (
          <>
            <Problem text={classroom.linkProblem.value}>
              <Button
                onClick={() => {
                  classroom.linkProblem.value = "";
                }}
              >
                Close
              </Button>
            </Problem>
            {isLab && links}
            <Game classroom={classroom} />
            <section class="panels" aria-label="Look deeper">
              <Panels classroom={classroom} />
            </section>
            {!isLab && links}
          </>
        )}
      </main>
      <footer>
        candycan · This page is one file. It works offline and sends nothing anywhere.
      </footer>
    </TabMemory.Provider>
  );
}

function CopyLink(): VNode {
  const [copied, setCopied] = useState(false);
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(location.href);
      setCopied(true);
      setTimeout(() => setCopied(false), 2000);
    } catch {
      prompt("Copy this link:", location.href); // Plain http pages may not use the clipboard.
    }
  };
  return (
    <div class="copy">
      <Button onClick={copy}>Copy link</Button>
      <span aria-live="polite">{copied && "Copied"}</span>
    </div>
  );
}
