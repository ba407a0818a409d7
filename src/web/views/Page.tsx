import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Classroom } from "../model/classroom.ts";
import { writeLink } from "../model/link.ts";
import { BeanGame } from "./beans/BeanGame.tsx";
import { BeanPanels } from "./beans/BeanPanels.tsx";
import { CandyGame } from "./candy/CandyGame.tsx";
import { CandyPanels } from "./candy/CandyPanels.tsx";
import { Button, Problem } from "./controls.tsx";

const TITLES = { candy: "The Candy Game", beans: "The Bean Can" };

export function Page({ classroom }: { readonly classroom: Classroom }): VNode {
  const showing = classroom.showing.value;
  const [Game, Panels] = showing === "candy" ? [CandyGame, CandyPanels] : [BeanGame, BeanPanels];
  useEffect(() => {
    document.title = `${TITLES[showing]} · candycan`;
  }, [showing]);
  return (
    <>
      <header>
        <h1>{TITLES[showing]}</h1>
        <nav aria-label="Games">
          {(["candy", "beans"] as const).map((game) => (
            <a
              key={game}
              href={writeLink(classroom[game].value.link)}
              aria-current={game === showing && "page"}
            >
              {game === "candy" ? "Candy" : "Beans"}
            </a>
          ))}
        </nav>
        <CopyLink key={showing} />
      </header>
      <main>
        <Problem text={classroom.linkProblem.value} />
        <Game classroom={classroom} />
        <section class="panels" aria-label="Look deeper">
          <Panels classroom={classroom} />
        </section>
      </main>
      <footer>
        candycan · This page is one file. It works offline and sends nothing anywhere.
      </footer>
    </>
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
