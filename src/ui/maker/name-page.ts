import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { ICONS } from "../../look/icons.ts";
import { BACK_ICON, icon } from "../parts/icon.ts";
import { placeName } from "../place-name.ts";
import { share, SHARE_ICON } from "../share.ts";
import { DICE_ICON, type Making } from "./making.ts";

interface List {
  readonly label: string;
  readonly all: readonly string[];
  readonly chosen: string;
  readonly nameOf: (id: string) => string;
  readonly choose: (id: string) => void;
  readonly whole?: boolean;
}

function list({ label, all, chosen, nameOf, choose, whole }: List): TemplateResult {
  return html`<select
    class="card ${whole ? "whole" : ""}"
    aria-label=${label}
    @change=${({ target }: Event) => choose((target as HTMLSelectElement).value)}
  >
    ${all.map((id) => html`<option value=${id} .selected=${live(id === chosen)}>${nameOf(id)}</option>`)}
  </select>`;
}

function picks({ part, drafts, maker, draft: { manner, land } }: Making): TemplateResult {
  const { givens, epithets, greetings } = drafts.lists;
  const words = (kind: string): Pick<List, "label" | "nameOf"> => ({
    label: part.say(`maker-pick.${kind}`),
    nameOf: (id) => part.say(`${kind}-${id}`),
  });
  const { name } = manner;
  const shuffle = (): void => {
    const { name: another, greeting } = drafts.suggest().manner;
    maker.revise({ name: another, greeting });
    maker.sparring.roar();
  };
  // Left and right change a list, so a pad reaches the right-hand ones only by way of the button.
  return html`<div class="picks">
    ${list({ ...words("given"), all: givens, chosen: name.given, choose: (given) => maker.revise({ name: { ...name, given } }) })}
    ${list({ ...words("epithet"), all: epithets, chosen: name.epithet, choose: (epithet) => maker.revise({ name: { ...name, epithet } }) })}
    <button class="button" data-repeats="shuffle" @click=${shuffle}>
      ${icon(DICE_ICON)}${part.say("maker-shuffle")}
    </button>
    ${list({
      label: part.say("maker-pick.land"),
      all: Object.keys(drafts.content.biomes),
      chosen: land.biome,
      nameOf: (biome) =>
        placeName(part.shell.text, biome === land.biome ? land : { biome, late: false }),
      choose: (biome) => maker.revise({}, { biome, late: false }),
    })}
    ${list({ ...words("greeting"), all: greetings, chosen: manner.greeting, whole: true, choose: (greeting) => maker.revise({ greeting }) })}
  </div>`;
}

export function namePage(making: Making): TemplateResult {
  const { part, drafts, maker, draft } = making;
  const send = async (): Promise<void> => {
    // The share sheet opens only in the tap itself, so nothing is awaited before it.
    const shared = share(part.shell, drafts.messageFor(draft), drafts.linkTo(draft));
    maker.sparring.roar();
    await Promise.all([shared, drafts.markSent(draft)]);
  };
  return html`${picks(making)}
    <footer role="none">
      <button
        class="button small"
        data-input="back"
        aria-label=${part.say("maker-to-rhythms")}
        @click=${() => maker.turnTo("rhythms")}
      >
        ${icon(BACK_ICON)}
      </button>
      <button class="button" @click=${() => maker.fightIt()}>
        ${icon(ICONS.monster)}${part.say(draft.toBeat ? "duel-again" : "maker-try")}
      </button>
      <button class="button primary" data-input="confirm" autofocus @click=${send}>
        ${icon(SHARE_ICON)}${part.say("maker-send")}
      </button>
    </footer>`;
}
