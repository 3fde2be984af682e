import { expect } from "chai";
import { content } from "../../src/content/index.ts";
import { Clock } from "../../src/play/clock.ts";
import { forecast, isUpgrade } from "../../src/sim/queries.ts";
import "../../src/ui/game/fight/fight-dock.ts";
import "../../src/ui/game/fight/foe-plates.ts";
import "../../src/ui/game/floats.ts";
import "../../src/ui/game/gear/bag-list.ts";
import "../../src/ui/game/announcer.ts";
import "../../src/ui/game/road/lane-cards.ts";
import "../../src/ui/game/stops/reward-stop.ts";
import { earlyRoad, fighting, lateRoad, scenesFrom } from "../e2e/support/scenes.ts";
import { plain, playing } from "./support/playing.ts";

const early = scenesFrom(earlyRoad());
const late = scenesFrom(lateRoad());

describe("the lanes", () => {
  it("say what each costs, and refuse one out of reach", async () => {
    const { game, all, press } = await playing("lane-cards", { ...early.darkRoad(), lane: 0 });
    const [elite, campfire, chest] = all("[data-lane]").map(plain);
    expect(elite).to.contain("Elite").and.contain("+2 flame");
    expect(campfire).to.match(/Burns \d+ health/);
    expect(chest).to.contain("Out of reach");
    await press("Right");
    expect(game.state.value.phase.kind).to.equal("road");
  });

  it("keep the row that was chosen from while the hero runs into it", async () => {
    const { game, all, press } = await playing("lane-cards", early.darkRoad());
    await press("Middle");
    await press("Left");
    expect(game.state.value.lane).to.equal(1);
    expect(plain(all("[data-lane]")[1])).to.contain("Campfire");
  });
});

describe("a fight", () => {
  it("shows each action's forecast, and takes no second one until the round is over", async () => {
    const state = early.warden();
    const { game, named, press } = await playing("fight-dock", state);
    const { damage } = forecast({ content, state }, { type: "act", skill: "strike", target: 1 });
    expect(plain(named("Strike"))).to.contain(`${damage} damage`);
    await press("Strike");
    const struck = game.state.value;
    await press("Brace");
    expect(game.state.value).to.equal(struck);
    expect(struck.fight.dealt).to.equal(damage);
  });

  it("drinks from the pouch", async () => {
    const state = early.fight();
    const { game, press } = await playing("fight-dock", {
      ...state,
      hero: { ...state.hero, health: 9 },
    });
    await press("Supplies");
    await press("Potion");
    expect(game.state.value.hero.supplies.potion).to.equal(state.hero.supplies.potion - 1);
  });

  it("offers Guard or a Perfect under the no-timing assist", async () => {
    const { game, press } = await playing("fight-dock", early.untimed());
    await press("Perfect");
    expect(game.state.value.fight.perfects).to.equal(1);
  });

  it("targets the foe whose plate is tapped, and lowers its health only when the blow lands", async () => {
    const { game, named, press, step } = await playing("foe-plates", early.elite());
    await press("Stump Troll");
    expect(game.target.value).to.equal(2);
    const face = () => plain(named("Stump Troll"));
    const { health } = game.state.value.fight.foes[1];
    void game.dispatch({ type: "act", skill: "strike", target: 2 });
    await step(1);
    expect(face()).to.contain(health);
    await step(400);
    expect(face()).not.to.contain(health);
    expect(face()).to.contain(game.state.value.fight.foes[1].health);
  });

  it("lets a grade run by itself while the game flows, and holds it at its age in a pause", async () => {
    let time = 0;
    const clock = Object.assign(new Clock(), { now: () => time });
    const { game, all, step } = await playing("game-floats", early.parry(), clock);
    const wound = async () => {
      await step(0);
      const { animationPlayState, animationDelay } = getComputedStyle(all(".grade")[0]);
      return `${animationPlayState} ${animationDelay}`;
    };
    time = game.windUp.value.blows[0].impact;
    game.press(time);
    expect(await wound()).to.equal("running 0s");
    time += 250;
    expect(await wound()).to.equal("running 0s");
    game.freeze();
    time += 5000;
    expect(await wound()).to.equal("paused -0.25s");
    game.thaw();
    expect(await wound()).to.equal("running -0.25s");
    game.freeze();
  });

  it("counts in, tells a fumble and a press's milliseconds, and lets them fade on the game's clock", async () => {
    const { game, text, step } = await playing("game-floats", early.parry());
    expect(text()).to.contain("3");
    const [{ impact }] = game.windUp.value.blows;
    await step(impact - 700);
    game.press(0);
    await step(0);
    expect(text()).to.contain("Too soon").and.contain("700 ms early");
    await step(780);
    game.press(0);
    await step(0);
    expect(text()).to.contain("Parry").and.contain("80 ms late");
    await step(1501);
    expect(text()).not.to.contain("80 ms late");
  });

  it("is told to a screen reader once for each decision, with a swarm's like intents together", async () => {
    const { game, all, step } = await playing(
      "game-announcer",
      fighting(earlyRoad(), Array(6).fill("dusk-moth")),
    );
    expect(plain(all("p")[0])).to.match(/^Round 1.* \d × Dusk Moth/);
    void game.dispatch({ type: "act", skill: "strike", target: 1 });
    await step(100);
    expect(all("p")).to.have.length(1);
    while (game.busy.value || game.shown.value.phase.kind !== "action") await step(1000);
    expect(all("p")).to.have.length(2);
    expect(plain(all("p")[1])).to.match(/^You use Strike\. Dusk Moth takes \d+/);
  });

  it("leaves nothing behind in the screen reader's log, however long it goes on", async () => {
    const state = fighting(earlyRoad(), ["dusk-moth"]);
    state.hero.health = state.hero.maxHealth = 100_000;
    const { game, all, step } = await playing("game-announcer", state);
    for (let round = 0; round < 8; round++) {
      void game.dispatch({ type: "act", skill: "brace", target: 1 });
      while (game.busy.value || game.shown.value.phase.kind !== "action") await step(1000);
    }
    const [log] = all("[role=log][aria-live=polite]");
    expect(log.childNodes).to.have.length(3);
    expect(plain(log.lastChild)).to.contain("Round 9");
  });
});

describe("gear", () => {
  it("is put on from the reward in one tap", async () => {
    const { game, named, press } = await playing("reward-stop", early.reward());
    await press("Equip");
    const { hero, spoils } = game.state.value;
    expect(
      Object.values(hero.build.gear).filter(({ uid }) => spoils.drops.includes(uid)),
    ).to.have.length(1);
    expect(named("Worn").ariaDisabled).to.equal("true");
  });

  it("is sold by rarity without its upgrades, and asks again for Epic", async () => {
    const road = late.road();
    // A set's piece is asked about at any rarity.
    const bag = road.hero.bag.filter(({ base }) => !content.bases[base].set);
    const state = { ...road, hero: { ...road.hero, bag } };
    const { game, all, press, step } = await playing("bag-list", state);
    const ofRarity = (rarity, { hero } = game.state.value) =>
      hero.bag.filter((item) => item.rarity === rarity);
    const upgrades = (rarity) =>
      ofRarity(rarity, state).filter((item) => isUpgrade({ content, state }, item));
    await press("Rare");
    expect(ofRarity(2)).to.deep.equal(upgrades(2));

    await press("Epic");
    expect(ofRarity(3)).to.deep.equal(ofRarity(3, state));
    all("dialog .danger")[0].click();
    await step(0);
    expect(ofRarity(3)).to.deep.equal(upgrades(3));
  });
});
