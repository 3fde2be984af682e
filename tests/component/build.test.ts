import { expect } from "chai";
import { content } from "../../src/content/index.ts";
import { newDemo } from "../../src/sim/modes/begin-demo.ts";
import { activeBoons, nearEvolutions, sparesInHand, spareSkills } from "../../src/sim/queries.ts";
import "../../src/ui/game/stops/boon-stop.ts";
import "../../src/ui/game/stops/fork-stop.ts";
import "../../src/ui/game/stops/triumph-stop.ts";
import "../../src/ui/screens/build-screen.ts";
import { after, earlyRoad, lateRoad, scenesFrom } from "../e2e/support/scenes.ts";
import { plain, playing } from "./support/playing.ts";

const early = scenesFrom(earlyRoad());
const late = scenesFrom(lateRoad());
const buildOf = (game) => game.state.value.hero.build;

async function tap({ all, step }, selector, index = 0) {
  all(selector).at(index).click();
  await step(2000);
}

describe("the boon pick", () => {
  it("shows what a rank changes, what a pair makes, and a wild boon's price", async () => {
    const state = early.richOffer();
    const part = await playing("boon-stop", state);
    const [rising, fusing, wild] = part.all("button.boon");
    expect(plain(rising))
      .to.contain("Rank II")
      .and.match(/\d → [+×]?\d/);
    expect(plain(wild.querySelector(".price"))).to.match(/^Price: \S/);
    const name = plain(fusing.querySelector(".display")).split(" → ")[1];
    await tap(part, "button.fuses");
    const made = activeBoons(content, buildOf(part.game)).find(
      (id) => content.boons[id].evolvesFrom,
    );
    expect(part.say(`boon-${made}`)).to.equal(name);
  });

  it("sells a new offer for the gold that it shows", async () => {
    const state = early.richOffer();
    const { game, named, press } = await playing("boon-stop", state);
    const price = Number(plain(named("New offer").querySelector(".count")));
    await press("New offer");
    expect(game.state.value.hero.gold).to.equal(state.hero.gold - price);
    expect(game.state.value.phase.offers).not.to.include.members(state.phase.offers);
  });
});

describe("a triumph", () => {
  it("takes three taps: a trophy, a boon, and on", async () => {
    const state = early.triumph();
    const part = await playing("triumph-stop", state);
    await tap(part, "button.boon");
    await tap(part, "button.boon");
    await part.press("Walk on");
    const { learnt, kept } = buildOf(part.game);
    expect(learnt).to.deep.equal([content.foes[state.leg.warden].trophies.move]);
    expect(kept).to.deep.equal([state.hero.build.boons[0]]);
    expect(part.game.state.value.leg.number).to.equal(2);
  });

  it("asks before the leg's boons fade with none kept", async () => {
    const part = await playing("triumph-stop", early.triumph());
    await part.press("Walk on");
    await tap(part, "dialog [data-input=back]");
    expect(part.game.state.value.phase.kind).to.equal("triumph");
    await part.press("Walk on");
    await tap(part, "dialog .danger");
    expect(part.game.state.value.leg.number).to.equal(2);
  });

  it("names what a trophy pushes out, and asks whose slot a boon takes", async () => {
    const state = late.triumph();
    const { build } = state.hero;
    const part = await playing("triumph-stop", state);
    const [move, keepsake] = part.all("button.boon .aside").map(plain);
    expect(move).to.contain(part.say(`skill-${sparesInHand(content, build)[0]}`));
    expect(keepsake).to.contain(part.say(`keepsake-${build.carried[0]}`));
    await tap(part, ".keeps .boon");
    expect(buildOf(part.game)).to.equal(build);
    await tap(part, "button.boon", -1);
    const lost = [...new Set(build.kept)].at(-1);
    expect(buildOf(part.game).kept).to.include(build.boons[0]).and.not.include(lost);
  });
});

it("a fork takes the form that is chosen", async () => {
  const state = early.fork();
  const part = await playing("fork-stop", state);
  await tap(part, "button.boon", 1);
  const { skill } = state.phase;
  expect(buildOf(part.game).forks).to.deep.equal({ [skill]: content.skills[skill].forks[1] });
});

describe("the build screen", () => {
  it("accounts for all of a fight's damage, and lists what is one boon away", async () => {
    const { hero } = early.richOffer();
    const state = after({ ...early.warden(), hero }, { type: "act", skill: "strike", target: 1 });
    const { all } = await playing("build-screen", state);
    const dealt = all("ol li b").reduce((sum, figure) => sum + Number(plain(figure)), 0);
    expect(dealt).to.equal(state.fight.dealt).and.be.above(0);
    expect(all(".near .boon")).to.have.length(nearEvolutions({ content, state }).length);
  });

  it("puts any two skills in hand in two taps, and chooses trophies and keepsakes", async () => {
    const state = late.triumph();
    const { build, trophies } = state.hero;
    const part = await playing("build-screen", state);
    await tap(part, "button.boon");
    expect(part.game.state.value.hero.trophies).to.deep.equal(trophies.slice(1));

    await part.press("Skills");
    const spares = spareSkills(content, buildOf(part.game));
    const oldest = sparesInHand(content, buildOf(part.game))[0];
    const other = spares.find((id) => !buildOf(part.game).spares.includes(id));
    for (const id of [oldest, other]) await tap(part, "button.boon", spares.indexOf(id));
    expect(sparesInHand(content, buildOf(part.game))).to.deep.equal([oldest, other]);

    await part.press("Keepsakes");
    await tap(part, "button.boon", -1);
    expect(buildOf(part.game).carried).to.deep.equal(build.keepsakes.slice(1));
  });

  it("says nothing of slots or fading where every boon lasts", async () => {
    const demo = newDemo(content, "build");
    const { build } = early.richOffer().hero;
    const { all } = await playing("build-screen", { ...demo, hero: { ...demo.hero, build } });
    const headings = all("h2").map(plain);
    expect(headings).to.include("Boons").and.not.include("Fading with this leg");
    expect(all(".slots")).to.have.length(0);
  });
});
