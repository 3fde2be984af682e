/** What the demo's screens can ask for. */
export interface DemoController {
  /** The address to share. */
  readonly link: string;
  /** Starts a new run, and settles once the stage has drawn it. */
  start(): Promise<void>;
  /** Runs into the opening swarm. */
  charge(): void;
}
