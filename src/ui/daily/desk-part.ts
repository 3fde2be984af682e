import { nothing, type TemplateResult } from "lit";
import { Part } from "../part.ts";
import type { DailyDesk } from "./desk.ts";

/** Base of the Daily Road's screens and bar. */
export abstract class DeskPart extends Part {
  #desk: DailyDesk | undefined;

  protected abstract draw(desk: DailyDesk): TemplateResult | typeof nothing;

  protected override async scheduleUpdate(): Promise<void> {
    this.#desk ??= await this.shell.daily();
    await super.scheduleUpdate();
  }

  override render(): TemplateResult | typeof nothing {
    return this.#desk ? this.draw(this.#desk) : nothing;
  }

  /** At noon, so that no time zone moves it to another day. */
  sayDate(date: string, options: Intl.DateTimeFormatOptions = { dateStyle: "long" }): string {
    return new Date(`${date}T12:00`).toLocaleDateString(this.shell.text.language.value, options);
  }
}
