import { consume } from "@lit/context";
import { effect } from "@preact/signals-core";
import { LitElement, type PropertyValues } from "lit";
import type { Values } from "../text/text.ts";
import { type Shell, shellContext } from "./shell.ts";
import { TranslatorGuard } from "./translator-guard.ts";

/** Base of every component. It has the shell, and renders again when a signal that it read changes. */
export class Part extends LitElement {
  @consume({ context: shellContext }) shell!: Shell;
  #unfollow: (() => void) | undefined;

  constructor() {
    super();
    this.addController(new TranslatorGuard(this));
  }

  say(id: string, values?: Values): string {
    return this.shell.text.say(id, values);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#unfollow?.();
  }

  /** An update can still be queued after removal. It would subscribe to signals, and nothing would unsubscribe. */
  protected override shouldUpdate(): boolean {
    return this.isConnected;
  }

  /** Renders inside an effect to learn which signals are read. When one changes, the effect only asks Lit for an update. */
  protected override update(changed: PropertyValues): void {
    this.#unfollow?.();
    let rendered = false;
    this.#unfollow = effect(() => {
      if (rendered) this.requestUpdate();
      else super.update(changed);
      rendered = true;
    });
  }
}
