import type { Shell } from "./shell.ts";

// The profile remembers the hints and notices that a player should be given only once.

export function hasSeen({ saves }: Shell, notice: string): boolean {
  return saves.profile.peek().seen.includes(notice);
}

export function markSeen({ saves }: Shell, notices: readonly string[]): Promise<void> {
  return saves.changeProfile((profile) => ({
    ...profile,
    seen: [...new Set([...profile.seen, ...notices])],
  }));
}
