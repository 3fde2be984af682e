import { css } from "lit";
import { inArena } from "../../../play/layout.ts";
import { HERO } from "../../../sim/queries.ts";
import { windowSize } from "../insets.ts";
import type { PlayPart } from "../play-part.ts";
import { panelStyles } from "./panel-styles.ts";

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

/**
 * Tells `inArenaStyles` where the hero stands. On a phone, a panel that follows a fight then stays
 * under the hero or covers them, and never cuts them in half. Call it while drawing.
 */
export function clearHero({ shell, style, view }: PlayPart): void {
  const hero = inArena(view.state) && shell.layout.spots.value.get(HERO);
  style.setProperty("--feet", `${windowSize.height - (hero ? hero.bottom : 0)}px`);
  style.setProperty("--head", `${hero ? windowSize.height - hero.top : 0}px`);
}
