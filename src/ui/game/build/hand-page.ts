import { css, html, nothing } from "lit";
import { customElement } from "lit/decorators.js";
import {
  atEase,
  CARRIED_KEEPSAKES,
  entry,
  heroStatsOf,
  SPARE_SKILLS,
  sparesInHand,
  spareSkills,
  usesToFork,
  type View,
} from "../../../sim/queries.ts";
import { facts, meter } from "../bits.ts";
import { actionSign } from "../fight/action-words.ts";
import { keepsakeNote, walkerNotes } from "../notes.ts";
import type { Drawn } from "../play-part.ts";
import { boonCard, heldCard } from "../stops/boon-card.ts";
import { BuildPage } from "./page.ts";
import { costedSkillNote } from "./skill-face.ts";

/** The Walker's rule and basic actions, the weapon's skills on their way to a fork, and the choice of spare skills. */
@customElement("skills-page")
export class SkillsPage extends BuildPage {
  static override styles = [
    ...BuildPage.styles,
    css`
      .boon .meter {
        margin-top: 0.25rem;
      }
    `,
  ];

  protected draw(view: View): Drawn {
    const { content, state } = view;
    const { text } = this.shell;
    const { build } = state.hero;
    const spares = spareSkills(content, build);
    const { basics } = entry(content.walkers, build.walker);
    const ofWeapon = heroStatsOf(content, build).skills.filter(
      (id) => !basics.includes(id) && !spares.includes(id),
    );
    const chooses = this.game.mode.growsHand && spares.length > SPARE_SKILLS;
    const rule = this.say(atEase(view) ? "build-spares.rule" : "build-busy", {
      most: SPARE_SKILLS,
    });
    const own = [
      ...walkerNotes(text, view),
      ...basics.map((id) => ({
        ...costedSkillNote(text, view, id),
        sign: actionSign(content, id),
      })),
    ];
    return html`${this.section(
      this.say(`walker-${build.walker}`),
      own.map((note) => heldCard(note)),
    )}
    ${this.section(
      this.say(build.stolen ? "build-stolen" : "build-weapon"),
      ofWeapon.map((id) => this.#ofWeapon(view, id)),
    )}
    ${
      chooses
        ? this.section(
            this.say("build-spares"),
            spares.map((id) => this.#spare(view, id)),
            rule,
          )
        : this.section(
            this.say("build-spares"),
            sparesInHand(content, build).map((id) =>
              heldCard(costedSkillNote(this.shell.text, view, id)),
            ),
          )
    }`;
  }

  #ofWeapon(view: View, id: string): Drawn {
    const uses = usesToFork(view, id);
    const { forkAfter } = view.content.tunables;
    return heldCard(costedSkillNote(this.shell.text, view, id), {
      aside: uses === null ? "" : this.say("build-weapon.forks", { uses }),
      foot: uses === null ? nothing : meter(forkAfter - uses, forkAfter, "thin"),
    });
  }

  /** The hand is the last two pressed, so any pair is two taps away. */
  #spare(view: View, id: string): Drawn {
    const inHand = sparesInHand(view.content, view.state.hero.build);
    const skills = [...inHand.filter((other) => other !== id), id].slice(-SPARE_SKILLS);
    const command = { type: "ready", skills } as const;
    const pressed = inHand.includes(id);
    return boonCard(costedSkillNote(this.shell.text, view, id), {
      pressed,
      look: pressed ? "chosen" : undefined,
      aside: pressed ? this.say(id === inHand[0] ? "build-spares.next" : "build-spares.held") : "",
      barred: this.bars(command),
      take: () => this.send(command),
    });
  }
}

/** Every keepsake won, and the choice of those that are carried. */
@customElement("keepsakes-page")
export class KeepsakesPage extends BuildPage {
  protected draw(view: View): Drawn {
    const { keepsakes, carried } = view.state.hero.build;
    return this.section(
      this.say("build-carried", { carried: carried.length, most: CARRIED_KEEPSAKES }),
      keepsakes.map((id) => this.#keepsake(view, id)),
      this.say(atEase(view) ? "build-carried.rule" : "build-busy"),
    );
  }

  #keepsake(view: View, id: string): Drawn {
    const { carried, keepsakes: won } = view.state.hero.build;
    const pressed = carried.includes(id);
    const keepsakes = pressed
      ? carried.filter((other) => other !== id)
      : [...carried, id].slice(-CARRIED_KEEPSAKES);
    const command = { type: "carry", keepsakes } as const;
    const count = view.state.hero.notches[id];
    const isFull = carried.length === CARRIED_KEEPSAKES && won.length > CARRIED_KEEPSAKES;
    const standing = isFull && id === carried[0] ? "build-carried.next" : "build-carried.held";
    return boonCard(keepsakeNote(this.shell.text, view, id), {
      pressed,
      look: pressed ? "chosen" : undefined,
      aside: facts(pressed && this.say(standing), count && this.say("say-notches", { count })),
      barred: this.bars(command),
      take: () => this.send(command),
    });
  }
}
