import type { Content, Profile } from "../../sim/types/index.ts";
import { Part } from "../part.ts";
import type { PilgrimageController } from "./controller.ts";

/** Base of the Pilgrimage's screens. It renders once their controller has come. */
export class PilgrimagePart extends Part {
  pilgrimage!: PilgrimageController;

  get content(): Content {
    return this.pilgrimage.content;
  }

  get profile(): Profile {
    return this.shell.saves.profile.value;
  }

  protected override async scheduleUpdate(): Promise<void> {
    this.pilgrimage ??= await this.shell.pilgrimage();
    await super.scheduleUpdate();
  }
}
