import { css, html, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { Part } from "../part.ts";
import { copy } from "../share.ts";
import type { Shell } from "../shell.ts";
import { base } from "../styles.ts";

/** Milliseconds between readings. */
const REFRESH = 1000;

interface Reading {
  readonly graphics: Awaited<ReturnType<Shell["graphics"]>>;
  readonly latency: number | null;
  readonly persisted: boolean;
}

/** What the game has found out about the device that it runs on, to be read or copied into a report. */
@customElement("device-readout")
export class DeviceReadout extends Part {
  @state() private reading: Reading | null = null;
  #timer: ReturnType<typeof setInterval> | undefined;

  static override styles = [
    base,
    css`
      dl {
        display: grid;
        grid-template-columns: fit-content(40%) 1fr;
        gap: 0.25rem 0.75rem;
        margin: 0 0 0.75rem;
        font-size: 0.9375rem;
      }
      dd {
        margin: 0;
        text-align: right;
      }
      .button {
        width: 100%;
      }
    `,
  ];

  override connectedCallback(): void {
    super.connectedCallback();
    void this.#read();
    this.#timer = setInterval(() => void this.#read(), REFRESH);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearInterval(this.#timer);
  }

  override render(): TemplateResult {
    return html`
      <dl>
        ${this.#lines().map(
          ([name, value]) =>
            html`<dt class="muted">${name}</dt>
              <dd>${value}</dd>`,
        )}
      </dl>
      <button class="button" @click=${this.#copy}>${this.say("readout-copy")}</button>
    `;
  }

  async #read(): Promise<void> {
    const [graphics, sound, persisted] = await Promise.all([
      this.shell.graphics(),
      this.shell.sound(),
      // `storage` is missing on a page that isn't served securely, and refuses where storage is denied.
      navigator.storage?.persisted().catch(() => false),
    ]);
    this.reading = { graphics, latency: sound.latency(), persisted };
  }

  #lines(): (readonly [name: string, value: string])[] {
    const values = this.reading && this.#values(this.reading);
    return (["frames", "graphics", "lag", "storage", "sound"] as const).map((line) => [
      this.say(`readout-${line}`),
      values?.[line] ?? "…",
    ]);
  }

  #values({ graphics, latency, persisted }: Reading): Record<string, string> {
    const { settings, saves } = this.shell;
    const { frameRate, level, renderer } = graphics;
    const { offset, recent } = settings.lag.value;
    const { learnsLag, timingOffset } = settings.values.value;
    const learnt = this.say("readout-lag.value", { lag: offset, presses: recent.length });
    const storage = persisted ? "kept" : "clearable";
    return {
      frames:
        frameRate === null
          ? this.say("readout-frames.none")
          : this.say("readout-frames.value", { rate: Math.round(frameRate) }),
      graphics: this.say(`readout-graphics.${level}`, {
        renderer: renderer === "webgl" ? "WebGL" : "Canvas",
      }),
      lag: learnsLag ? learnt : this.say("readout-lag.unused", { learnt, offset: timingOffset }),
      storage: this.say(`readout-storage.${saves.unsaved.value ? "failing" : storage}`),
      sound:
        latency === null
          ? this.say("readout-sound.off")
          : this.say("readout-sound.on", { latency: Math.round(latency) }),
    };
  }

  #copy(): Promise<void> {
    const lines = [
      `Wardenroad ${APP_VERSION}`,
      navigator.userAgent,
      `${innerWidth}×${innerHeight} @${devicePixelRatio}`,
      ...this.#lines().map(([name, value]) => `${name}: ${value}`),
    ];
    return copy(this.shell, lines.join("\n"));
  }
}
