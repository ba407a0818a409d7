import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Lab } from "../../labs/lab.ts";
import { messageOf } from "../../text/error.ts";
import type { Labs } from "../labs.ts";
import { Problem } from "../views/controls.tsx";
import {
  gameAt,
  type HandoutLink,
  handoutAddress,
  ownLab,
  readHandoutLink,
  type View,
  viewAt,
} from "./address.ts";
import { Assignment } from "./assignment/Assignment.tsx";
import { Check } from "./check/Check.tsx";
import { HandoutLinks } from "./HandoutLinks.tsx";
import { Worksheet } from "./worksheet/Worksheet.tsx";
import "./styles/handout.css";
import "./styles/assignment.css";
import "./styles/check.css";
import "./styles/worksheet.css";

const GAME_NAMES = { candy: "the Candy Game", beans: "the Bean Can" };

export function Handout({ address, labs }: { address: string; labs: Labs }): VNode {
  const view = viewAt(address) as View;
  useLayoutEffect(() => scrollTo(0, 0), [view]);

  let link: HandoutLink;
  try {
    link = readHandoutLink(address, labs);
  } catch (error) {
    return (
      <div class="handout">
        <Problem text={`This link does not work. ${messageOf(error)}`} />
        <a href={handoutAddress(view, gameAt(address))}>Open the page without its settings</a>
      </div>
    );
  }
  return (
    <div class="handout">
      <HandoutLinks from={address} />
      {!labs.only && <WhichGame link={link} own={ownLab(labs)} />}
      {view === "assignment" && <Assignment lab={link.lab} isSaved={link.lab === ownLab(labs)} />}
      {view === "check" && <Check lab={link.lab} />}
      {view === "worksheet" && <Worksheet address={address} link={link} />}
    </div>
  );
}

/** A student must not take the other game's default lab for the one that was set. */
function WhichGame({ link: { view, lab }, own }: { link: HandoutLink; own?: Lab }): VNode {
  const other = lab.game === "candy" ? "beans" : "candy";
  return (
    <p class="which-game hint screen-only">
      This is for {GAME_NAMES[lab.game]}
      {own?.game === other && <strong>, but your lab is “{own.title}”</strong>}.{" "}
      <a href={handoutAddress(view, other)}>Switch to {GAME_NAMES[other]}</a>
    </p>
  );
}
