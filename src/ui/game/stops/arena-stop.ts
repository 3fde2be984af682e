import { css } from "lit";
import { inArena } from "../../../play/layout.ts";
import { HERO } from "../../../sim/queries.ts";
import { windowSize } from "../insets.ts";
import type { Drawn } from "../play-part.ts";
import { panelStyles } from "./panel-styles.ts";
import { Stop } from "./stop.ts";

export const inArenaStyles = [
  panelStyles,
  css`
    @media not all and (min-width: 48em) {
      :host {
        display: grid;
        grid-template: minmax(0, auto) / minmax(0, 1fr);
        align-content: end;
      }
      /* The row is as tall as the panel's content. Once that passes the feet, this leaps from 0 to the head. */
      .panel {
        align-self: end;
        min-height: clamp(0px, (100% - var(--feet) - 0.75rem) * 1000, var(--head) + 0.75rem);
        max-height: 100%;
      }
      .body {
        flex: 1 1 auto;
      }
    }
  `,
];

/** A panel that may follow a fight. On a phone it stays under the hero or covers them, and never cuts them in half. */
export abstract class ArenaStop extends Stop {
  override render(): Drawn {
    const { game, layout } = this.shell;
    const hero = game.value && inArena(this.view.state) && layout.spots.value.get(HERO);
    this.style.setProperty("--feet", `${windowSize.height - (hero ? hero.bottom : 0)}px`);
    this.style.setProperty("--head", `${hero ? windowSize.height - hero.top : 0}px`);
    return super.render();
  }
}
