import { html } from "lit";
import { customElement } from "lit/decorators.js";
import type { Beat, Cue } from "../../play/cue.ts";
import { intentOf, livingFoes, type View } from "../../sim/queries.ts";
import type { GameEvent, State } from "../../sim/types/index.ts";
import { foeName } from "../../text/describe/foes.ts";
import { signed, unstopped } from "../../text/describe/phrasing.ts";
import { placeName } from "../place-name.ts";
import { facts } from "./bits.ts";
import { chainAfter, isCascade, NO_CHAIN } from "./chain.ts";
import { condensed } from "./condense.ts";
import { eventLine } from "./event-line.ts";
import { intentLine } from "./fight/intent.ts";
import { meterLine } from "./fight/meter-words.ts";
import { bannerOf } from "./float-words.ts";
import { type Drawn, PlayPart } from "./play-part.ts";
import { landNotes } from "./road/land-notes.ts";
import { rowLine } from "./road/lane-words.ts";
import { bountyLine, handicapNote } from "./road/stake-words.ts";
import { playing } from "./styles.ts";

/** Older tellings are dropped, so that the region never grows. */
const KEPT = 3;
/** Events that are told in the words of their banner. */
const READ_AS_SHOWN: readonly GameEvent["type"][] = [
  "won",
  "bountyWon",
  "levelled",
  "perkEarned",
  "forked",
];

/** A swarm does the same thing many times over, and it is told once, with its number. */
function grouped(lines: readonly string[]): string[] {
  return [...new Set(lines)].filter(Boolean).map((line) => {
    const times = lines.filter((other) => other === line).length;
    return times > 1 ? `${times} × ${line}` : line;
  });
}

/** Tells a screen reader what happened and what is asked now: once for each decision, never in between. */
@customElement("game-announcer")
export class Announcer extends PlayPart {
  #heard: Beat[] = [];
  /** Kept by hand, because Lit's `repeat` leaves a marker behind for each item that it removes. */
  readonly #log = Object.assign(document.createElement("div"), { role: "log", ariaLive: "polite" });
  #toldOf: State | undefined;

  static override styles = playing;

  protected override hear(cue: Cue): void {
    if (cue.kind === "beat") this.#heard.push(cue);
  }

  protected override gistOf(): null {
    return null;
  }

  protected draw(view: View): Drawn {
    const { state } = view;
    // Speech would cover the ticks that a blow is parried by.
    const parrying = state.phase.kind === "parry" && !state.assists.noTiming;
    if (!this.game.busy.value && !parrying && state !== this.#toldOf) {
      const moved = state.phase !== this.#toldOf?.phase || this.#heard.length > 0;
      const words = [...grouped(this.#happened()), ...grouped(moved ? this.#asked(view) : [])].join(
        " ",
      );
      this.#toldOf = state;
      this.#heard = [];
      if (words) this.#tell(words);
    }
    return html`<div class="unseen">${this.#log}</div>`;
  }

  #tell(words: string): void {
    this.#log.append(Object.assign(document.createElement("p"), { textContent: words }));
    if (this.#log.childElementCount > KEPT) this.#log.firstChild?.remove();
  }

  /** All that was heard, and then the total of its greatest cascade. */
  #happened(): string[] {
    let chain = NO_CHAIN;
    let greatest = NO_CHAIN;
    for (const { event } of this.#heard) {
      chain = chainAfter(chain, event);
      if (isCascade(chain) && chain.damage >= greatest.damage) greatest = chain;
    }
    return [
      ...condensed(this.#heard).map(({ event, state }) => this.#line(event, state)),
      greatest === NO_CHAIN ? "" : this.say("told-chain", { ...greatest }),
    ];
  }

  #line(event: GameEvent, state: State): string {
    const { text } = this.shell;
    const banner =
      READ_AS_SHOWN.includes(event.type) &&
      bannerOf(text, { content: this.game.content, state }, event);
    if (banner) return `${facts(banner.words, banner.under)}.`;
    if (event.type === "evolved")
      return `${facts(this.say("float-evolved"), this.say(`boon-${event.boon}`))}.`;
    if (event.type === "flame" && event.change !== 0 && !this.game.mode.simplified)
      return `${this.say("play-flame.change", { change: signed(text, event.change) })}.`;
    if (event.type !== "gained") return eventLine(text, state, event);
    const { gold, xp, gems } = event;
    const gains = facts(
      xp > 0 && this.say("play-xp", { xp }),
      this.game.mode.hasPurse &&
        facts(
          gold > 0 && this.say("play-gold", { gold }),
          gems > 0 && this.say("play-gems", { gems }),
        ),
    );
    return gains && this.say("told-gained", { gains });
  }

  /** A stop needs no telling here: its own heading takes the focus. */
  #asked(view: View): string[] {
    const { text } = this.shell;
    const { phase, fight, hero, ahead, leg, row } = view.state;
    const health = `${this.say("play-health", { health: hero.health, most: hero.maxHealth })}.`;
    if (phase.kind === "road" && ahead[0]) {
      const rules = landNotes(text, view).flatMap(({ lines }) => lines);
      return [
        ...(row === 0 ? [`${placeName(text, leg)}.`, ...rules] : []),
        rowLine(text, view, ahead[0], 1),
      ];
    }
    if (phase.kind !== "action" || !fight) return [];
    const intents = livingFoes(view).map((foe) => {
      const intent = intentOf(view, foe);
      return intent
        ? this.say("told-intent", {
            name: foeName(text, view.state, foe.kind),
            intent: unstopped(intentLine(text, view, foe, intent)),
          })
        : "";
    });
    const own = meterLine(text, view);
    const { bounty, terms } = fight.stakes;
    const standing = bounty && bountyLine(text, view, fight, bounty);
    return [
      this.say("told-turn", { round: fight.round, energy: fight.energy }),
      health,
      own && `${own}.`,
      ...(terms && fight.round === 1 ? handicapNote(text, view, terms).lines : []),
      standing ? `${this.say("stake-bounty")} ${standing}.` : "",
      ...intents,
    ];
  }
}
