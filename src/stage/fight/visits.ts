import type { Game } from "../../play/game.ts";
import { Layer } from "../layer.ts";
import type { Visitor } from "../story/visitor.ts";

/** Fetches the figure of a traveller who has come to a Warden's fight. Most fights have none. */
export class Visits {
  readonly view = new Layer();
  visitor: Visitor | null = null;
  loaded: Promise<void> | undefined;
  #visit: string | undefined;

  follow({ content, shown }: Game): void {
    const { visits } = content.story;
    const visit = shown.peek().leg.rules.find((rule) => rule in visits);
    if (visit === this.#visit) return;
    this.dismiss();
    this.#visit = visit;
    const traveller = visit && visits[visit]?.traveller;
    if (!traveller) return;
    this.loaded = import("../story/visitor.ts").then(({ Visitor }) => {
      if (visit !== this.#visit || this.visitor) return;
      this.visitor = new Visitor(traveller, visit);
      this.view.children = [this.visitor.view];
    }, reportError);
  }

  dismiss(): void {
    this.visitor?.destroy();
    this.visitor = null;
    this.#visit = undefined;
    this.view.children = [];
  }
}
