import { css, html, LitElement, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { RARITY_COLOURS } from "../../../look/tokens.ts";
import {
  entry,
  itemStats,
  setPieces,
  skillsOfBase,
  statEntries,
  type View,
} from "../../../sim/queries.ts";
import type { Item, Stats } from "../../../sim/types/index.ts";
import { describeSkill } from "../../../text/describe/fight.ts";
import { describeItemRules, itemName } from "../../../text/describe/loot.ts";
import { paragraph, series } from "../../../text/describe/phrasing.ts";
import { describeStat } from "../../../text/describe/traits.ts";
import { facts, toned } from "../bits.ts";
import { type Drawn, PlayPart } from "../play-part.ts";
import { playing } from "../styles.ts";
import { comparisonOf } from "./comparison.ts";
import { type ItemAction, itemActionButton, itemActionStyles } from "./item-action.ts";
import { itemTile, tileStyles } from "./item-tile.ts";

/** An item in one row, which unfolds to how it compares with what is worn and what can be done with it. */
@customElement("item-card")
export class ItemCard extends PlayPart {
  protected override readonly immediate = true;
  @property({ attribute: false }) item!: Item;
  /** A line of the list's own, such as a price. */
  @property() note = "";
  /** In the row itself, so that it takes one tap. */
  @property({ attribute: false }) quick: ItemAction | undefined;
  @property({ attribute: false }) actions: readonly ItemAction[] = [];
  /** Starts unfolded. */
  @property({ type: Boolean }) opens = false;
  /** For a list about something other than wearing it, where a comparison would be misread. */
  @property({ type: Boolean }) uncompared = false;
  @state() private open: boolean | undefined;

  static override shadowRootOptions = { ...LitElement.shadowRootOptions, delegatesFocus: true };

  static override styles = [
    playing,
    tileStyles,
    itemActionStyles,
    css`
      div.card {
        position: relative;
        padding: 0.375rem 0.5rem;
        border-color: color-mix(in srgb, var(--tone) 45%, var(--ground));
        background: linear-gradient(
          100deg,
          color-mix(in srgb, var(--tone) 12%, var(--panel)),
          var(--panel) 60%
        );
      }
      /* Large text in a narrow window puts the button under the name, which would otherwise break mid-word. */
      .top {
        flex-wrap: wrap;
      }
      .top .head {
        flex: 999 1 10.25rem;
        text-align: left;
      }
      .head span > * {
        display: block;
      }
      .display {
        color: var(--tone);
        overflow-wrap: anywhere;
      }
      .head + .action {
        flex: 1 0 auto;
        flex-direction: column;
        gap: 0;
        padding-inline: 0.55rem;
        line-height: 1.1;
      }
      .quick {
        gap: 0.25rem;
      }
      .action .gain {
        font-family: "Alegreya Sans", system-ui, sans-serif;
        font-size: 0.875rem;
        font-weight: 500;
        line-height: 1;
      }
      .note {
        color: var(--gold);
      }
      .gain {
        color: var(--muted);
        white-space: nowrap;
      }
      .up {
        color: var(--leaf);
      }
      .down {
        color: var(--rose);
      }
      .more {
        display: grid;
        gap: 0.25rem;
        padding: 0.375rem 0.125rem 0.125rem;
        font-size: 0.9375rem;
        line-height: 1.2;
      }
      .stats,
      .actions {
        flex-wrap: wrap;
        gap: 0 0.75rem;
      }
      .skills {
        margin-top: 0.25rem;
      }
      .actions {
        gap: 0.5rem;
        margin-top: 0.125rem;
      }
      small .gain {
        margin-left: 0.25rem;
      }
      .actions .grow {
        font-family: "Alegreya Sans", system-ui, sans-serif;
        font-size: 1em;
        font-weight: 500;
        line-height: 1.1;
        text-align: left;
      }
      .actions .action {
        flex: 1 1 auto;
      }
      /* A rare find arrives with a sweep of its own light. */
      :host([gleams]) div.card {
        overflow: hidden;
        border-color: var(--tone);
      }
      :host([gleams]) div.card::after {
        position: absolute;
        inset: 0;
        background: linear-gradient(
          110deg,
          transparent 30%,
          color-mix(in srgb, var(--tone) 45%, transparent),
          transparent 70%
        );
        content: "";
        pointer-events: none;
        translate: -100%;
        animation: gleam calc(var(--motion) * 1.1s) 0.25s 2;
      }
      :host([gleams]) .tile {
        width: 3.25rem;
      }
      :host([gleams]) .head .display {
        font-size: 1.0625rem;
      }
      @keyframes gleam {
        to {
          translate: 100%;
        }
      }
    `,
  ];

  protected draw(view: View): Drawn {
    const { item, note, quick, opens, open = opens } = this;
    const base = entry(view.content.bases, item.base);
    const kind = this.say(base.kind ? `kind-${base.kind}` : `slot-${base.slot}`);
    const isWorn = view.state.hero.build.gear[base.slot]?.uid === item.uid;
    const about = facts(
      this.say(`rarity-${item.rarity}`),
      kind,
      this.say("play-level", { level: item.level }),
      isWorn && this.say("gear-worn"),
    );
    // A figure on a button is what that button leads to. Any other stands apart from it.
    const onButton = quick?.gain === undefined ? null : this.#gain(quick.gain);
    const apart =
      onButton || isWorn || this.uncompared ? nothing : this.#gain(comparisonOf(view, item).gain);
    return html`<div class="card" style=${toned(RARITY_COLOURS[item.rarity])}>
      <div class="row top">
        <button class="row grow head" aria-expanded=${open} @click=${() => (this.open = !open)}>
          ${itemTile(item.base, item.rarity)}
          <span class="grow">
            <span class="display">${itemName(this.shell.text, item)}</span>
            <small>${about} ${quick ? apart : nothing}</small>
          </span>
          ${quick ? html`<span class="unseen">${onButton}</span>` : apart}
        </button>
        ${quick ? this.#quick(quick, onButton ?? nothing) : nothing}
      </div>
      ${note ? html`<p><small class="note">${note}</small></p>` : nothing}
      ${isWorn || this.uncompared ? nothing : this.#skillChange(view)}
      ${open ? this.#more(view, isWorn) : nothing}
    </div>`;
  }

  /** In view while the card is folded, since the figure beside it can't say what a hand would lose. */
  #skillChange(view: View): Drawn {
    const { content, state } = view;
    const skillsOf = (item: Item | null): string[] =>
      item ? skillsOfBase(content, entry(content.bases, item.base), state.hero.build) : [];
    const [now, then] = [skillsOf(comparisonOf(view, this.item).worn), skillsOf(this.item)];
    const named = (skills: string[], except: string[]): string =>
      series(
        this.shell.text,
        skills.flatMap((id) => (except.includes(id) ? [] : this.say(`skill-${id}`))),
      );
    const [gained, lost] = [named(then, now), named(now, then)];
    if (!gained && !lost) return nothing;
    return html`<p class="row stats skills">
      ${gained && html`<small class="up">${this.say("gear-skill.gained", { skills: gained })}</small>`}
      ${lost && html`<small class="down">${this.say("gear-skill.lost", { skills: lost })}</small>`}
    </p>`;
  }

  #quick(action: ItemAction, gain: Drawn): Drawn {
    const words = html`<span class="row quick">${action.words}</span
      ><span aria-hidden="true">${gain}</span>`;
    return itemActionButton({ ...action, words });
  }

  /** `gain` is in tenths of a percent, which are shown only where it is short of a whole one. */
  #gain(gain: number): Drawn {
    const size = Math.abs(gain) / 10;
    const values = { side: Math.sign(gain), percent: size < 1 ? size : Math.round(size) };
    return html`<b class="gain ${gain > 0 ? "up" : ""}" aria-hidden="true"
        >${this.say("gear-gain", values)}</b
      >
      <span class="unseen">${this.say("gear-gain.said", values)}</span>`;
  }

  #stats(stats: Stats, isChange: boolean): Drawn[] {
    return statEntries(stats).map(([stat, value]) => {
      const isGood = stat === "cost" ? value < 0 : value > 0;
      return html`<span class=${isChange ? (isGood ? "up" : "down") : ""}
        >${describeStat(this.shell.text, stat, value)}</span
      >`;
    });
  }

  #more(view: View, isWorn: boolean): Drawn {
    const { content, state } = view;
    const { item, actions } = this;
    const base = entry(content.bases, item.base);
    const skills = skillsOfBase(content, base, state.hero.build);
    const rules = describeItemRules(this.shell.text, view, item);
    return html`<div class="more">
      <p class="row stats">${this.#stats(itemStats(content, item), false)}</p>
      ${rules.map((line) => html`<p>${line}</p>`)} ${skills.map((id) => this.#skill(view, id))}
      ${base.set ? this.#set(view, base.set) : nothing}
      ${isWorn || this.uncompared ? nothing : this.#against(view, rules)}
      ${actions.length > 0 ? html`<div class="row actions">${actions.map(itemActionButton)}</div>` : nothing}
    </div>`;
  }

  #skill(view: View, id: string): Drawn {
    const { text } = this.shell;
    const does = paragraph(text, describeSkill(text, view, id));
    return html`<small>${this.say("gear-skill", { skill: this.say(`skill-${id}`), does })}</small>`;
  }

  #set({ content, state }: View, id: string): Drawn {
    const pieces = setPieces(content, state.hero.build).get(id) ?? 0;
    return html`<p class="note">
      ${this.say("gear-set", { set: this.say(`set-${id}`), pieces })}
    </p>`;
  }

  /** What would change, and be lost, if it took the place of what is worn. */
  #against(view: View, rules: readonly string[]): Drawn {
    const { text } = this.shell;
    const { worn, change } = comparisonOf(view, this.item);
    if (!worn) return nothing;
    const lost = [
      ...describeItemRules(text, view, worn).filter((line) => !rules.includes(line)),
      ...this.#brokenSet(view, worn),
    ];
    return html`<p class="row stats">
        <small>${this.say("gear-against", { worn: itemName(text, worn) })}</small
        >${this.#stats(change, true)}
      </p>
      ${lost.map((line) => this.#loss(line))}`;
  }

  /** The bonus that would go with the worn piece, if its set has none to spare. */
  #brokenSet({ content, state }: View, worn: Item): string[] {
    const { set } = entry(content.bases, worn.base);
    if (!set || set === entry(content.bases, this.item.base).set) return [];
    const needed = setPieces(content, state.hero.build).get(set) ?? 0;
    return needed % 2 === 0
      ? [this.say("gear-set.bonus", { set: this.say(`set-${set}`), needed })]
      : [];
  }

  #loss(line: string): Drawn {
    const said = this.say("gear-loses", { line });
    return html`<small
      ><s aria-hidden="true">${line}</s><span class="unseen">${said}</span></small
    >`;
  }
}
