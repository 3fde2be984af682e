import { expect, test } from "vitest";
import { content } from "../../../src/content/index.ts";
import { newPractice } from "../../../src/sim/begin.ts";
import { habitats } from "../../../src/ui/records/habitats.ts";

test("every foe is practised in the land where the bestiary shows it, at the strength given", () => {
  for (const { foe, place } of [...habitats(content).values()].flat()) {
    const [weak, strong] = [2, 9].map((tier) =>
      newPractice(content, { seed: "s", foes: [foe], tier }),
    );
    expect(weak.leg, foe).toMatchObject({ ...place, tier: 2 });
    expect(strong.fight.foes[0].maxHealth).toBeGreaterThan(weak.fight.foes[0].maxHealth);
  }
});
