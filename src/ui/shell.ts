import { createContext } from "@lit/context";
import type { ReadonlySignal, Signal } from "@preact/signals-core";
import type { Flow } from "../flow/flow.ts";
import type { EndingCast, EndingStage } from "../play/ending.ts";
import type { Gallery } from "../play/gallery.ts";
import type { Game } from "../play/game.ts";
import type { Layout } from "../play/layout.ts";
import type { SoundOutput } from "../play/sound-output.ts";
import type { Settings } from "../settings/settings.ts";
import type { Content, LinkProblem } from "../sim/types/index.ts";
import type { Text } from "../text/text.ts";
import type { DailyController } from "./daily/controller.ts";
import type { DemoController } from "./demo/controller.ts";
import type { DuelController } from "./duel/controller.ts";
import type { Install } from "./install.ts";
import type { MakerController } from "./maker/controller.ts";
import type { Notices } from "./notices.ts";
import type { PilgrimageController } from "./pilgrimage/controller.ts";
import type { Saves } from "./saves.ts";

/** Everything that a screen may use. Whatever it reads from a signal while rendering, it follows. */
export interface Shell {
  readonly flow: Flow;
  readonly text: Text;
  readonly settings: Settings;
  readonly notices: Notices;
  readonly layout: Layout;
  readonly saves: Saves;
  readonly install: Install;
  readonly game: ReadonlySignal<Game | null>;
  /** Whether the whole game has been stored for play without a network. */
  readonly readyOffline: Signal<boolean>;
  /** These load on first use, so that the title needn't wait for them. */
  content(): Promise<Content>;
  gallery(): Promise<Gallery>;
  /** How the stage is being drawn. The frame rate is null until it has moved for a while. */
  graphics(): Promise<{ frameRate: number | null; level: string; renderer: string }>;
  sound(): Promise<SoundOutput>;
  daily(): Promise<DailyController>;
  pilgrimage(): Promise<PilgrimageController>;
  demo(): Promise<DemoController>;
  duel(): Promise<DuelController>;
  maker(): Promise<MakerController>;
  ending(cast: EndingCast): Promise<EndingStage>;
  /** Opens pasted links of any kind, on the screen of the last, or says why there is none. */
  openLinks(text: string): Promise<LinkProblem | null>;
}

export const shellContext = createContext<Shell>("shell");
