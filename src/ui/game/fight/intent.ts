import { css, html, nothing, type TemplateResult } from "lit";
import { ICONS } from "../../../look/icons.ts";
import { COLOURS } from "../../../look/tokens.ts";
import type { Intent, View } from "../../../sim/queries.ts";
import type { Content, FoeInFight, Rhythm } from "../../../sim/types/index.ts";
import { describeAnswers } from "../../../text/describe/fight.ts";
import { moveName, rhythmName } from "../../../text/describe/foes.ts";
import { describeOperations } from "../../../text/describe/operations.ts";
import type { Text } from "../../../text/text.ts";
import { count, facts, type Sign } from "../bits.ts";
import { statusSign } from "../notes.ts";
import type { Note } from "../tip.ts";

const SIGNS: Readonly<Record<Intent["move"]["intent"], Sign>> = {
  attack: { path: ICONS.monster, tone: COLOURS.cream },
  guard: { path: ICONS.shield, tone: COLOURS.ice },
  charge: { path: ICONS.heavy, tone: COLOURS.doom },
  buff: { path: ICONS.rise, tone: COLOURS.leaf },
  hex: { path: ICONS.hex, tone: COLOURS.rose },
  summon: { path: ICONS.summon, tone: COLOURS.gold },
};

export const rhythmStyles = css`
  .dots {
    display: inline-flex;
    align-items: center;
    color: var(--gold);
  }
  .dots i {
    width: 0.36em;
    height: 0.36em;
    border-radius: 1em;
    background: currentColor;
  }
  .dots .held {
    width: 1em;
  }
  /* A beam is two dots, the press and the letting go, with the hold between them. */
  .dots .beam {
    width: 1.3em;
    height: 0.5em;
    border-inline: 0.5em solid;
    background: linear-gradient(currentColor 0 0) center / 100% 0.16em no-repeat;
    color: var(--ice);
  }
  /* A feint is a hollow dot, and then the real one. */
  .dots .feint {
    display: flex;
    align-items: center;
    margin-left: 0.75em !important;
  }
  .dots .feint::before {
    flex: none;
    width: 0.46em;
    height: 0.46em;
    margin-left: -0.7em;
    border: 1px solid;
    border-radius: 1em;
    content: "";
  }
`;

/** Milliseconds between blows for each em between their dots. */
const DOT_PACE = 1100;

/** The blows as dots, spaced as they will come. */
export function rhythmDots({ blows }: Rhythm, past = 0): TemplateResult {
  const dots = blows.map(({ after, style }, index) => {
    const gap = index && Math.min(0.9, (after - 220) / DOT_PACE);
    return html`<i
      class=${style}
      style="margin-left: ${gap}em; opacity: ${index < past ? 0.3 : 1}"
    ></i>`;
  });
  return html`<span class="dots">${dots}</span>`;
}

function signOf({ move, rhythm, postponed }: Intent): Sign {
  if (postponed) return { path: ICONS.wait, tone: COLOURS.muted };
  if (!rhythm?.unparryable && rhythm?.blows.some(({ style }) => style === "beam"))
    return { path: ICONS.beam, tone: COLOURS.ice };
  return rhythm?.unparryable ? { path: ICONS.unparryable, tone: COLOURS.doom } : SIGNS[move.intent];
}

/** The intent at a glance. It is hidden from screen readers, which have `intentLine`. */
export function intentBadge(
  text: Text,
  content: Content,
  intent: Intent,
  isCrowded: boolean,
): TemplateResult {
  const { move, damage, rhythm, operations, resolve, postponed } = intent;
  const times = rhythm?.blows.length ?? 0;
  const raised = operations.find((operation) => operation.do === "shield");
  const shield = raised && "amount" in raised && typeof raised.amount === "number" && raised.amount;
  const figure = rhythm
    ? `${text.number(damage)}${times > 1 ? `×${times}` : ""}`
    : shield && text.number(shield);
  const statuses = operations.flatMap((operation) =>
    operation.do === "status"
      ? count(
          statusSign(content, operation.status),
          typeof operation.amount === "number" ? text.number(operation.amount) : "",
        )
      : [],
  );
  return html`<span class="intent ${postponed ? "late" : rhythm?.unparryable ? "doom" : ""}">
    ${count(signOf(intent))}
    ${figure ? html`<b>${figure}</b>` : html`<b class="word">${text.say(`intent-${move.intent}`)}</b>`}
    ${rhythm && !rhythm.unparryable && !postponed ? rhythmDots(rhythm) : nothing}
    ${postponed ? nothing : html`<span class="also">${statuses}</span>`}
    ${resolve && !postponed ? html`<span class="answer">${text.say(isCrowded ? "intent-resolve.short" : "intent-resolve", { resolve })}</span>` : nothing}
  </span>`;
}

export function intentLine(
  text: Text,
  view: View,
  foe: FoeInFight,
  { move, damage, rhythm, operations, resolve, postponed }: Intent,
): string {
  return facts(
    postponed && text.say("intent-postponed"),
    rhythm
      ? text.say("intent-attack", { damage, times: rhythm.blows.length })
      : text.say(`intent-${move.intent}`),
    move.intent === "attack" && rhythmName(text, move),
    describeOperations(text, operations, { ...view, foe }),
    ...(rhythm && !postponed ? describeAnswers(text, view, rhythm, resolve) : []),
  );
}

export function intentNote(text: Text, view: View, foe: FoeInFight, intent: Intent): Note {
  const { move, rhythm } = intent;
  const lines = [intentLine(text, view, foe, intent)];
  for (const style of ["held", "feint"]) {
    if (rhythm?.blows.some((blow) => blow.style === style)) lines.push(text.say(`hint-${style}`));
  }
  if (move.intent === "charge") lines.push(text.say("say-charge"));
  return { sign: signOf(intent), name: moveName(text, foe.kind, intent.id), lines };
}
