import { preview, sparesInHand, trophiesOf, type View } from "../../../sim/queries.ts";
import type { Build, Command } from "../../../sim/types/index.ts";
import type { Text } from "../../../text/text.ts";
import type { Drawn, PlayPart } from "../play-part.ts";
import { boonCard } from "../stops/boon-card.ts";
import { trophyNote } from "./trophy-notes.ts";

/** The skill or keepsake that would leave the hand to make room, in words. Empty if there is room. */
export function pushedOut(text: Text, view: View, command: Command): string {
  const inUse = (build: Build): string[] => [
    ...sparesInHand(view.content, build).map((id) => `skill-${id}`),
    ...build.carried.map((id) => `keepsake-${id}`),
  ];
  const then = inUse(preview(view, command).after.hero.build);
  const out = inUse(view.state.hero.build).find((id) => !then.includes(id));
  return out ? text.say("trophy.pushes", { name: text.say(out) }) : "";
}

/** A beaten Warden's move and keepsake, to choose between. */
export function trophyCards(part: PlayPart, warden: string, haveKeys: boolean): Drawn[] {
  const { view, shell } = part;
  return trophiesOf(view, warden).map((command, place) =>
    boonCard(trophyNote(shell.text, view, warden, command.take), {
      place: haveKeys ? place : undefined,
      tag: part.say("trophy.kind", { take: command.take }),
      aside: pushedOut(shell.text, view, command),
      barred: part.bars(command),
      take: () => part.send(command),
    }),
  );
}
