import { Part } from "../part.ts";
import type { DuelController } from "./controller.ts";

/** Base of the screens of duels. It renders once their controller has come. */
export class DuelPart extends Part {
  duel!: DuelController;

  protected override async scheduleUpdate(): Promise<void> {
    this.duel ??= await this.shell.duel();
    await super.scheduleUpdate();
  }
}
