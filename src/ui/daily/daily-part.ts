import { nothing, type TemplateResult } from "lit";
import { Part } from "../part.ts";
import type { DailyController } from "./controller.ts";

/** Base of the Daily Road's screens and bar. */
export abstract class DailyPart extends Part {
  #daily: DailyController | undefined;

  protected abstract draw(daily: DailyController): TemplateResult | typeof nothing;

  protected override async scheduleUpdate(): Promise<void> {
    this.#daily ??= await this.shell.daily();
    await super.scheduleUpdate();
  }

  override render(): TemplateResult | typeof nothing {
    return this.#daily ? this.draw(this.#daily) : nothing;
  }

  /** At noon, so that no time zone moves it to another day. */
  sayDate(date: string, options: Intl.DateTimeFormatOptions = { dateStyle: "long" }): string {
    return new Date(`${date}T12:00`).toLocaleDateString(this.shell.text.language.value, options);
  }
}
