import type { VNode } from "preact";
import type { Labs } from "../labs.ts";
import type { Spoilers } from "../spoilers.ts";
import { HandoutLinks } from "./HandoutLinks.tsx";

interface HandoutProps {
  readonly address: string;
  readonly labs: Labs;
  readonly spoilers: Spoilers | undefined;
}

export function Handout({ address }: HandoutProps): VNode {
  return <HandoutLinks from={address} />;
}
