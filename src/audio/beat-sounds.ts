import type { Beat } from "../play/cue.ts";
import { Heat, isRepeated } from "../play/heat.ts";
import { isForked, wardenBehind } from "../play/looks.ts";
import { RateLimiter } from "../play/rate-limiter.ts";
import type { Content, GameEvent, State } from "../sim/types/index.ts";
import { cascadeNote, ELEMENT_SOUNDS, type Sound, SOUNDS } from "./sounds.ts";
import type { OwnSounds } from "./walker-sounds.ts";

type EventOf<Type> = Extract<GameEvent, { type: Type }>;

const PLAIN: Partial<Record<GameEvent["type"], Sound>> = {
  laneTaken: SOUNDS.run,
  legBegun: SOUNDS.toll,
  lunged: SOUNDS.looming,
  healed: SOUNDS.heal,
  cleansed: SOUNDS.heal,
  shielded: SOUNDS.shield,
  afflicted: SOUNDS.afflict,
  broken: SOUNDS.broken,
  summoned: ELEMENT_SOUNDS.void,
  phased: SOUNDS.roar,
  slain: SOUNDS.slain,
  won: SOUNDS.won,
  fled: SOUNDS.flee,
  fell: SOUNDS.fell,
  revived: SOUNDS.rise,
  rested: SOUNDS.fire,
  bought: SOUNDS.coins,
  sold: SOUNDS.coins,
  equipped: SOUNDS.equip,
  improved: SOUNDS.anvil,
  trained: SOUNDS.drop,
  levelled: SOUNDS.level,
  finisher: SOUNDS.finisherRises,
  faltered: SOUNDS.falter,
  actsAgain: SOUNDS.again,
  rerolled: SOUNDS.shuffle,
  bountyWon: SOUNDS.rareDrop,
  perkEarned: SOUNDS.level,
  trophyTaken: SOUNDS.apparition,
  forked: SOUNDS.fork,
  boonKept: SOUNDS.boon,
  evolved: SOUNDS.evolve,
  ascended: SOUNDS.evolve,
  told: SOUNDS.page,
};

function actionSound(content: Content, state: State, { skill: id }: EventOf<"acted">): Sound {
  const skill = content.skills[id];
  const flavour = [
    ...(skill?.element ? ELEMENT_SOUNDS[skill.element] : []),
    ...(isForked(content, id) ? SOUNDS.forkedEdge : []),
  ];
  if (wardenBehind(content, id)) return [...SOUNDS.apparition, ...flavour];
  if (skill?.tags.includes("supply")) return SOUNDS.drink;
  if (!skill?.hit) return [...SOUNDS.equip, ...flavour];
  const kind = content.bases[state.hero.build.gear.weapon?.base ?? ""]?.kind;
  if (kind === "bow" || kind === "chakram") return [...SOUNDS.shoot, ...flavour];
  return [...(kind === "staff" || kind === "wand" ? SOUNDS.cast : SOUNDS.swing), ...flavour];
}

function hurtSound(
  content: Content,
  state: State,
  { who, amount, source }: EventOf<"hurt">,
): Sound {
  if (source.kind === "finisher") return SOUNDS.finisher;
  if (amount === 0) return SOUNDS.blocked;
  if (source.kind === "move") {
    // A parry has its own sound, which must ring clear.
    const grade = state.fight?.log.findLast(
      (line) => line.type === "graded" || line.type === "moved",
    );
    return grade?.type === "graded" && grade.grade !== "miss" ? [] : SOUNDS.hurt;
  }
  if (source.kind === "counter") return SOUNDS.heavyHit;
  if (source.kind !== "skill" || who === 0) return SOUNDS.sting;
  const isHeavy =
    content.skills[source.id]?.tags.includes("heavy") || wardenBehind(content, source.id);
  return isHeavy ? SOUNDS.heavyHit : SOUNDS.hit;
}

function beatSound(content: Content, { event, state }: Pick<Beat, "event" | "state">): Sound {
  switch (event.type) {
    case "acted":
      return actionSound(content, state, event);
    case "hurt":
      return hurtSound(content, state, event);
    case "fightBegun":
      return event.kind === "warden" ? SOUNDS.growl : SOUNDS.drawSteel;
    case "moved":
      return event.intent === "attack" ? [] : SOUNDS.call;
    case "fired":
      return event.element ? ELEMENT_SOUNDS[event.element] : [];
    case "boonTaken":
      return content.boons[event.boon]?.wild ? SOUNDS.wild : SOUNDS.boon;
    case "energy":
      return event.change > 0 ? SOUNDS.energy : [];
    case "flame":
      return event.change > 0 ? SOUNDS.flameUp : SOUNDS.flameDown;
    case "gained":
      return [...(event.gold > 0 ? SOUNDS.coins : []), ...(event.gems > 0 ? SOUNDS.gem : [])];
    case "dropped":
      return event.item.rarity >= 2 ? SOUNDS.rareDrop : SOUNDS.drop;
    default:
      return PLAIN[event.type] ?? [];
  }
}

/** The sound of each beat. A cascade is thinned to what an ear and a phone can take, under a rising run of notes. */
export class BeatSounds {
  /** The Walker's own sounds, once they have been fetched. */
  own: OwnSounds | undefined;

  readonly #content: Content;
  readonly #heat = new Heat();
  readonly #sounds = new RateLimiter(5, 110);
  readonly #notes = new RateLimiter(1, 55);
  #turn = 0;

  constructor(content: Content) {
    this.#content = content;
  }

  of(beat: Pick<Beat, "event" | "state" | "start">): Sound {
    const { event, start } = beat;
    this.#heat.hear(beat);
    const { level } = this.#heat;
    const sound = this.own?.(beat) ?? beatSound(this.#content, beat);
    if (!isRepeated(event) || sound === SOUNDS.finisher) return sound;
    const rings = level > 0 && event.type === "fired" && this.#notes.take(start);
    return [
      ...(rings ? cascadeNote(level, this.#turn++) : []),
      ...(sound.length > 0 && this.#sounds.take(start) ? sound : []),
    ];
  }
}
