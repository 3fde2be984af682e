import { html, type TemplateResult } from "lit";
import { styleMap } from "lit/directives/style-map.js";
import { movesOf, snapTaps } from "../../sim/duel/queries.ts";
import type { BlowStyle, Rhythm } from "../../sim/types/index.ts";
import { moveName, rhythmName } from "../../text/describe/foes.ts";
import { rhythmDots } from "../game/fight/intent.ts";
import { icon } from "../parts/icon.ts";
import { pressGuard } from "../press-guard.ts";
import "../parts/key-hint.ts";
import { DICE_ICON, type Making } from "./making.ts";

const PADS = [
  ["plain", "action1"],
  ["held", "action2"],
  ["feint", "action3"],
  ["beam", "action4"],
] as const;

/** The most ems that a blow's dots and the gap before them take. */
const DOTS_WIDTH: Readonly<Record<BlowStyle, number>> = {
  plain: 1,
  held: 1.9,
  feint: 1.2,
  beam: 2,
};

/** A button that strikes as it goes down, since a click comes only when the finger or the key comes up. */
export function drum(
  { part, maker: { recorder } }: Making,
  style?: BlowStyle,
): (event: Event) => void {
  return (event) => {
    if (event instanceof KeyboardEvent) {
      const { parry } = part.shell.settings.values.peek().keys;
      if (![parry, "Space"].includes(event.code) && event.key !== "Enter") return;
      event.preventDefault();
      if (event.repeat) return;
      // The guard judges a key by the click that it makes, and this one makes none.
      const button = event.currentTarget as HTMLElement;
      if (event.type === "keydown" && !pressGuard.admits("activate", button)) return;
    }
    // A screen reader, a pad and a number key send only a click.
    const isClick = event.type === "click";
    if (isClick && (event as MouseEvent).detail > 0) return;
    if (isClick || event.type.endsWith("down")) recorder.press(event.timeStamp, style);
    if (!event.type.endsWith("down")) recorder.release(event.timeStamp);
  };
}

function nameOf({ part, drafts, draft }: Making, move: number): string {
  return moveName(part.shell.text, "friend", movesOf(drafts.content, draft.likeness)[move] ?? "");
}

/** A ready-made rhythm by its name, and any other blow by blow. */
function told(making: Making, rhythm: Rhythm): string {
  const blows = rhythmName(making.part.shell.text, { rhythm });
  const ready = readyMadeId(making, rhythm);
  return ready
    ? making.part.say("maker-ready.is", { name: making.part.say(`ready-${ready}`), blows })
    : blows;
}

function readyMadeId({ drafts }: Making, rhythm: Rhythm): string | undefined {
  const { rhythms } = drafts.lists;
  return Object.keys(rhythms).find((id) => JSON.stringify(rhythms[id]) === JSON.stringify(rhythm));
}

/** The move that is lit: the one that taps go to, or the last once all three are made. */
function current({ maker, draft }: Making): number {
  return Math.min(maker.recorder.move.value, draft.manner.rhythms.length - 1);
}

function moveCard(making: Making, rhythm: Rhythm, move: number): TemplateResult {
  const { recorder, sparring } = making.maker;
  const isChosen = recorder.move.value === move;
  const taps = isChosen ? recorder.taps.value : [];
  const shown = taps.length > 0 ? snapTaps(taps) : rhythm;
  const flurry = sparring.flurry.value;
  const landed = flurry?.playback && flurry.move === move ? sparring.landed.value : 0;
  const long = shown.blows.reduce((ems, { style }) => ems + DOTS_WIDTH[style], 0);
  const choose = (): void => {
    recorder.choose(move);
    sparring.playBack(move, shown);
  };
  return html`<button
    class="card ${isChosen ? "chosen" : ""}"
    style=${styleMap({ "--long": long })}
    aria-pressed=${isChosen}
    @click=${choose}
  >
    <span class="name">${nameOf(making, move)}</span>
    <span class="unseen">${told(making, shown)}</span>
    ${rhythmDots(shown, landed % shown.blows.length)}
  </button>`;
}

function pad(making: Making, [style, action]: (typeof PADS)[number]): TemplateResult {
  const hit = drum(making, style);
  return html`<button
    class="card"
    data-input=${action}
    data-repeats="blow"
    data-silent
    @pointerdown=${hit}
    @keydown=${hit}
    @keyup=${hit}
    @click=${hit}
  >
    ${rhythmDots({ blows: [{ after: 0, style }] })}${making.part.say(`maker-blow.${style}`)}
    <key-hint action=${action}></key-hint>
  </button>`;
}

/** What to do next. It is the same all through a rhythm, so that a screen reader doesn't talk over the taps. */
export function rhythmsPrompt(making: Making): string {
  const { part, maker, draft } = making;
  const { rhythms } = draft.manner;
  const move = maker.recorder.move.value;
  const rhythm = rhythms[move];
  if (!rhythm) return part.say("maker-prompt.done");
  const ready = maker.recorder.kept.value === move && readyMadeId(making, rhythm);
  if (ready) return part.say("maker-prompt.ready", { name: part.say(`ready-${ready}`) });
  const patient = part.shell.settings.values.value.parryAssist === "untimed";
  return part.say(patient ? "maker-prompt.untimed" : "maker-prompt", { move: move + 1 });
}

/** For a screen reader: the rhythm that was last kept. */
export function keptLine(making: Making): string {
  const move = making.maker.recorder.kept.value ?? -1;
  const rhythm = making.draft.manner.rhythms[move];
  return rhythm
    ? making.part.say("say-named", { name: nameOf(making, move), does: told(making, rhythm) })
    : "";
}

/** Gives the lit move the next ready-made rhythm that no move has. */
function takeReadyMade(making: Making): void {
  const { maker, drafts, draft } = making;
  const move = current(making);
  const taken = draft.manner.rhythms.map((rhythm) => readyMadeId(making, rhythm));
  const all = Object.entries(drafts.lists.rhythms);
  const from = all.findIndex(([id]) => id === taken[move]) + 1;
  const [, rhythm] = [...all.slice(from), ...all].find(([id]) => !taken.includes(id)) ?? [];
  if (rhythm) maker.recorder.take(move, rhythm);
}

export function rhythmsPage(making: Making): TemplateResult {
  const { part, maker, draft } = making;
  const next = (): void => {
    maker.turnTo("name");
    maker.sparring.roar();
  };
  return html`<div class="moves" role="group" aria-label=${part.say("maker-moves")}>
      ${draft.manner.rhythms.map((rhythm, move) => moveCard(making, rhythm, move))}
    </div>
    <div class="pads" role="group" aria-label=${part.say("maker-blow")}>
      ${PADS.map((each) => pad(making, each))}
    </div>
    <footer role="none">
      <button class="button" data-repeats="ready-made" @click=${() => takeReadyMade(making)}>
        ${icon(DICE_ICON)}${part.say("maker-ready")}
      </button>
      <button class="button primary" data-input="confirm" @click=${next}>
        ${part.say("maker-next")}
      </button>
    </footer>`;
}
