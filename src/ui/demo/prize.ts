import type { Profile } from "../../sim/types/index.ts";

export const PRIZE_SKIN = "beta";
/** Two plain words, so that it can be carried from the browser to the app in one's head. */
export const PRIZE_CODE = "DUSK FLAME";
export const LONGEST_CODE_TEXT = 500;

/** The skin is put on when first earned. Earning it again changes nothing. */
export function withPrize(profile: Profile): Profile {
  if (profile.skins.includes(PRIZE_SKIN)) return profile;
  return { ...profile, skins: [...profile.skins, PRIZE_SKIN], skin: PRIZE_SKIN };
}

function lettersOf(text: string): string {
  return text
    .normalize("NFKC")
    .toUpperCase()
    .replaceAll(/[^A-Z\d]/g, "");
}

/** Whatever its case, its spacing, or the words around it. */
export function holdsPrizeCode(text: string): boolean {
  return lettersOf(text).includes(lettersOf(PRIZE_CODE));
}
