import { css, html, nothing, type TemplateResult } from "lit";
import { likenessOf } from "../../sim/duel/queries.ts";
import type { Part } from "../part.ts";
import "../parts/stage-picture.ts";

export const makerCardStyles = css`
  .card.maker {
    display: flex;
    gap: 0.75rem;
    align-items: center;
    width: 100%;
    padding: 0 0.5rem 0 0;
    overflow: hidden;
    border-color: var(--gold);
    text-align: left;
  }
  .card.maker stage-picture {
    flex: none;
    align-self: stretch;
    width: 4.5rem;
    height: auto;
    min-height: min(4.5rem, 12vh);
    margin: 0;
    aspect-ratio: auto;
    border-radius: 0;
  }
  .card.maker .display {
    display: block;
    color: var(--gold);
    font-size: 1.125rem;
  }
  .card.maker small {
    display: block;
    line-height: 1.1;
  }
`;

/** The way into the maker from the end of a run, with its hero already shown as a Warden. */
export function makerCard(part: Part): TemplateResult | typeof nothing {
  const { game, saves, flow } = part.shell;
  if (!game.value) return nothing;
  const { hero, leg } = game.value.state.peek();
  const likeness = likenessOf(game.value.content, hero.build, saves.profile.value.skin);
  const place = { biome: leg.biome, late: leg.late };
  return html`<button
    class="card maker"
    aria-label=${part.say("be-the-warden")}
    aria-describedby="maker-about"
    @click=${() => flow.act("make_warden")}
  >
    <stage-picture .subject=${{ likeness, place }}></stage-picture>
    <span>
      <span class="display">${part.say("be-the-warden")}</span>
      <small id="maker-about">${part.say("be-the-warden.about")}</small>
    </span>
  </button>`;
}
