import { css, html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import type { Entrant } from "../../sim/types/index.ts";
import type { DailyController } from "./controller.ts";
import type { DailyPart } from "./daily-part.ts";
import { strip } from "./run-strip.ts";
import { nameOf } from "./wording.ts";

export const tableStyles = css`
  .group h2 {
    font-size: 1.125rem;
  }
  .group li {
    display: grid;
    grid-template-columns: 1.25rem minmax(0, 1fr) auto;
    gap: 0 0.5rem;
    align-items: center;
    padding: 0.25rem 0;
    color: var(--ice);
    font-variant-numeric: lining-nums tabular-nums;
  }
  .group li + li {
    border-top: 1px solid var(--line);
  }
  .group li.own {
    color: var(--gold);
  }
  .group input {
    width: 100%;
    min-height: 44px;
    padding: 0;
    border: 0;
    background: none;
    color: inherit;
    font: inherit;
    text-decoration-line: underline;
    text-decoration-style: dotted;
    text-underline-offset: 0.25em;
    -webkit-user-select: text;
    user-select: text;
  }
  .group input::placeholder {
    color: inherit;
    font-style: italic;
    opacity: 1;
  }
  .group .how {
    grid-column: 2 / -1;
  }
  .group .strip {
    gap: min(0.5rem, 1.6vw);
  }
  .group small {
    color: var(--muted);
  }
  .group button {
    text-decoration: underline;
    text-underline-offset: 0.2em;
  }
`;

function nameField(part: DailyPart, daily: DailyController, friend: Entrant): TemplateResult {
  const unnamed = nameOf(part, { ...friend, name: "" });
  return html`<input
    aria-label=${part.say("daily-name", { friend: unnamed })}
    placeholder=${unnamed}
    maxlength=${daily.longestName}
    list="names"
    autocomplete="off"
    enterkeyhint="done"
    .value=${friend.name}
    @change=${({ target }: Event) => daily.name(friend, (target as HTMLInputElement).value)}
  />`;
}

/** Everyone's runs for a day, once there is a friend's. A score opens its run. */
export function dayTable(
  part: DailyPart,
  daily: DailyController,
  table: readonly Entrant[],
  open: (entrant: Entrant) => unknown,
): TemplateResult | typeof nothing {
  if (table.every(({ own }) => own)) return nothing;
  const row = (entrant: Entrant): TemplateResult => {
    const { own, place, run } = entrant;
    const [name, score] = [nameOf(part, entrant), entrant.score.total];
    const notes = [
      run.practice && part.say("daily-note-practice"),
      (run.widened || run.untimed) && part.say("daily-note-assisted"),
      daily.hasRoadChanged(entrant) && part.say("daily-note-changed"),
    ].filter(Boolean);
    return html`<li class=${own ? "own" : ""}>
      <span class="display">${place}</span>
      ${own ? html`<span>${name}</span>` : nameField(part, daily, entrant)}
      <button
        class="display"
        aria-label=${part.say("daily-see-run", { name, score })}
        @click=${() => open(entrant)}
      >
        ${part.shell.text.number(score)}
      </button>
      <div class="how">${strip(part, run)}<small>${notes.join(" · ")}</small></div>
    </li>`;
  };
  const names = new Set(part.shell.saves.profile.value.friendNames.map(({ name }) => name));
  return html`<section class="card group">
    <h2>${part.say("daily-table")}</h2>
    <ol>
      ${repeat(table, ({ fragment }) => fragment, row)}
    </ol>
    <datalist id="names">
      ${[...names].map((name) => html`<option value=${name}></option>`)}
    </datalist>
  </section>`;
}
