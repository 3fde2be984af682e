// The choice of a boon to keep or raise, after a Warden.

import { activeBoons, boonRank, keepChoices, preview, rankIn } from "../../../sim/queries.ts";
import type { View } from "../../../sim/queries.ts";
import type { CommandOf } from "../../../sim/types/index.ts";
import { boonFace } from "../build/boon-face.ts";
import type { Drawn, PlayPart } from "../play-part.ts";
import { boonCard } from "./boon-card.ts";

type Keep = CommandOf<"keep">;

/** The boons that walking on would take away or lower, and that a keep could save. */
export function fadingBoons({ content, state }: View): string[] {
  const { build } = state.hero;
  return activeBoons(content, build).filter((id) => build.boons.includes(id));
}

/** One choice for each boon, with those that would fade first. */
export function keepsOnOffer(view: View): Keep[] {
  if (view.state.hero.keeps === 0) return [];
  const fading = fadingBoons(view);
  const fades = ({ boon }: Keep): number => Number(fading.includes(boon));
  const choices = new Map(keepChoices(view).map((choice) => [choice.boon, choice]));
  return [...choices.values()].sort((one, other) => fades(other) - fades(one));
}

/** A choice that needs another boon's slot isn't sent, but handed to `askWhich`. */
export function keepCards(
  part: PlayPart,
  haveKeys: boolean,
  askWhich: (boon: string) => void,
): Drawn[] {
  const { view, shell } = part;
  return keepsOnOffer(view).map((command, place) => {
    const { boon, replaces } = command;
    const from = rankIn(view.state.hero.build.kept, boon);
    const rank = rankIn(preview(view, command).after.hero.build.kept, boon);
    const [note, face] = boonFace(shell.text, view, boon, rank, from);
    return boonCard(
      { ...note, small: [] },
      {
        ...face,
        place: haveKeys ? place : undefined,
        aside: replaces ? part.say("keep.full") : "",
        barred: part.bars(command),
        take: () => (replaces ? askWhich(boon) : part.send(command)),
      },
    );
  });
}

/** The kept boons, of which one must give its slot to this one. */
export function replaceCards(part: PlayPart, boon: string): Drawn[] {
  const { view, shell } = part;
  const { build } = view.state.hero;
  const choices = keepChoices(view).filter((choice) => choice.boon === boon);
  return choices.map((command, place) => {
    const { replaces = boon } = command;
    const [note, face] = boonFace(shell.text, view, replaces, boonRank(build, replaces));
    const take = (): void => part.send(command);
    return boonCard({ ...note, small: [] }, { ...face, place, barred: part.bars(command), take });
  });
}
