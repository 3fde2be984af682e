import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { paletteOf } from "../../look/palettes.ts";
import type { Cue } from "../../play/cue.ts";
import { inArena } from "../../play/layout.ts";
import type { View } from "../../sim/queries.ts";
import type { Phase, State } from "../../sim/types/index.ts";
import "../game/fight/fight-bar.ts";
import "../game/fight/fight-dock.ts";
import "../game/fight/foe-plates.ts";
import "../game/fight/power-row.ts";
import "../game/floats.ts";
import "../game/announcer.ts";
import "../game/hint-line.ts";
import { Insets } from "../game/insets.ts";
import { PhaseScreens } from "../game/phase-screens.ts";
import { type Drawn, PlayPart } from "../game/play-part.ts";
import { screenStyles } from "../game/screen-styles.ts";
import "../game/tip.ts";

export const words = ["places", "rules", "foes", "boons", "play", "pick"];

/** A fight keeps its controls until the screen that follows it has opened. */
const WITH_FIGHT_CONTROLS: readonly Phase["kind"][] = [
  "action",
  "parry",
  "fallen",
  "ending",
  "ended",
];

type LaterStops = typeof import("../game/stops/later.ts");

/** Everything that lies over the stage during play. */
@customElement("game-screen")
export class GameScreen extends PlayPart {
  @state() private later: LaterStops | undefined;
  #fetching = false;

  constructor() {
    super();
    this.addController(new Insets(this));
    this.addController(new PhaseScreens(this));
  }

  static override styles = screenStyles;

  protected override async scheduleUpdate(): Promise<void> {
    const hasRoad = this.shell.game.peek()?.state.peek().leg.rows !== 0;
    if (hasRoad && !customElements.get("lane-cards")) await import("../game/road-parts.ts");
    await super.scheduleUpdate();
  }

  protected override hear(cue: Cue): void {
    if (cue.kind === "beat") this.later?.tellOfLoot(this, cue);
  }

  protected override gistOf(state: State): unknown {
    return (!!state.fight && WITH_FIGHT_CONTROLS.includes(state.phase.kind)) || state;
  }

  protected draw({ state }: View): Drawn {
    const { game } = this;
    const { phase, fight, leg, row } = state;
    const { ink, mid } = paletteOf(leg);
    const fighting = !!fight && WITH_FIGHT_CONTROLS.includes(phase.kind);
    const hasHand = fighting || !!game.firstTurn.value;
    const onRoad = phase.kind === "road";
    // No stop can be reached before the stage has drawn, and their files would hold up its own.
    const waitsForStage = onRoad && this.shell.layout.stageBlank.value;
    if (!game.mode.simplified && !waitsForStage) void this.#fetchLaterStops();
    const screen = html`<div
      class="screen ${inArena(state) || hasHand ? "arena" : ""} ${game.watched ? "watched" : ""}"
      style="--ground: ${ink}; --sky: ${mid}"
    >
      <div class="top">
        ${fighting ? html`<fight-bar></fight-bar>` : html`<road-bar></road-bar>`}
        ${game.mode.hasGhosts ? html`<daily-bar></daily-bar>` : nothing}
      </div>
      <div class="sky">
        ${onRoad && row === 0 && !game.mode.simplified ? html`<arrival-card></arrival-card>` : nothing}
        ${fighting ? html`<power-row></power-row><foe-plates></foe-plates>` : nothing}
        <game-floats></game-floats>
        ${this.later?.speechLine}
        <hint-line></hint-line>
      </div>
      <div class="dock">
        ${hasHand ? html`<fight-dock></fight-dock>` : onRoad ? html`<lane-cards></lane-cards>` : nothing}
      </div>
      ${this.#stop(state)}
      <boon-fusion></boon-fusion>
      <game-tip></game-tip>
      <game-announcer></game-announcer>
    </div>`;
    // A part subscribes to the game as it connects, so a new game needs new parts.
    return html`${keyed(game, screen)}`;
  }

  /** A stop goes as soon as its choice is made, so that what comes of it can be seen. */
  #stop({ phase }: State): Drawn {
    const now = this.game.state.value.phase;
    const isOpen = now === phase || (now.kind === "trader" && phase.kind === "trader");
    if (!isOpen || this.game.watched) return nothing;
    const stop: TemplateResult | undefined =
      phase.kind === "boon"
        ? html`${keyed(phase, html`<boon-stop></boon-stop>`)}`
        : this.later?.stopFor(phase.kind);
    return stop ? html`<div class="stop">${stop}</div>` : nothing;
  }

  /** Loads the stops' code and words as play begins, well before the first stop. The demo has no use for them. */
  async #fetchLaterStops(): Promise<void> {
    if (this.#fetching) return;
    this.#fetching = true;
    const later = await import("../game/stops/later.ts");
    await this.shell.text.need(later.words);
    this.later = later;
  }
}
