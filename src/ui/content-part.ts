import type { Content } from "../sim/types/index.ts";
import { Part } from "./part.ts";

/** Base of a screen that tells of the game's content, with or without a game. It renders once that has come. */
export class ContentPart extends Part {
  content!: Content;

  protected override async scheduleUpdate(): Promise<void> {
    this.content ??= await this.shell.content();
    await super.scheduleUpdate();
  }
}
