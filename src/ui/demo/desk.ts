/** What the demo's screens can ask for. */
export interface DemoDesk {
  /** The address to share. */
  readonly link: string;
  /** Seats a new run, and settles once the stage has drawn it. */
  seat(): Promise<void>;
  /** Runs into the opening swarm. */
  charge(): void;
}
