import { type Clause, type Plan, readScript } from "./script.ts";

/**
 * How each role moves in any body. A shift is a percent of the figure's height, or of the height of
 * its hips.
 */
const SHARED = `
head: sway 2.5 1.3 | windUp 10 | strike 8 | call 32 | hurt 24 | reel -30 | death 8
jaw: sway 3 2 | windUp -26 | strike -32 | call -34 | hurt -20 | reel -14 | death -18
tail: sway 6 2.4 | windUp -25 -35 | strike 5 15 | call -20 -20 | hurt -20 | reel 25 20 | death 20 20
rag: sway 4 2.2 | windUp 6 10 | strike -14 -25 | call -12 -20 | hurt 12 15 | death 12 20
hang: plumb | sway 7 2 | windUp 14 | strike -30 | hurt 25 | death -70
leg: planted | jointed
hind: planted | jointed | death 0 0 14
fore: planted | jointed | death 0 0 -22
grip: holds | jointed
skirt: strike 0 0 0 0 -4 8 | reel 0 0 0 0 -10 4 | death 0 0 0 0 -72 22
arm: jointed | sway 2.5 1.6 | windUp 105 15 | strike 55 -45 | call 70 -10 | hurt 25 25 | reel -5 -25 | death -60 -25
hand: jointed | sway 4 1.4 | windUp -35 -20 | strike 30 10 | call -60 -40 | hurt -25 | reel 15 | death 10
weapon: windUp -55 | strike -60 | call -55 | hurt -25 | reel 15 | death -85
wing: sway 3 1.6 | windUp -22 -10 | strike 25 10 | call -18 0 0 0 10 10 | hurt -15 | reel 30 20 | death 55 20
neck: sway 2.5 1.5 | windUp 18 14 | strike -25 -5 | call 8 10 | hurt 14 14 | reel -12 -30 | death -55 -20
`;

/** A figure that never fights has no poses but its own. */
const STILL = `
head: sway 2.5 1.3
tail: sway 6 2.4
rag: sway 4 2.2
hang: plumb | sway 7 2
leg: planted | jointed
arm: jointed | sway 2.5 1.6
hand: jointed | sway 4 1.4
`;

const PLANS: Readonly<Record<Exclude<Plan, "still">, string>> = {
  beast: `
body: bob 1.2 2.2 | windUp -11 0 16 -24 | strike 9 0 -24 8 | call 14 0 4 4 | hurt 7 0 12 -6
  reel -7 0 0 -22 | death -2 0 0 -66
head: windUp 6 | strike -4 | death 4
fore: strike 0 0 -58 50`,
  upright: `
body: bob 1.2 1.9 | sway 1 1 | windUp 15 0 7 -6 | strike -22 0 -12 -14 | call 9 | hurt 17 0 6 -4
  reel -24 0 2 -22 | death 82 0 -14 -78
leg: strike 0 0 -6 | death 0 0 -42`,
  robed: `
body: bob 1 1.6 | sway 1.2 1 | windUp 16 | strike -26 0 -2 -6 | call 10 | hurt 17
  reel -24 0 0 -11 | death -68 0 0 -76
arm: death 45 -10
weapon: death -45
hand: death 70
head: death -5`,
  hulk: `
body: bob 1.6 1.4 | sway 1 0.7 | windUp 20 0 6 2 | strike -20 0 -10 -14 | call 14 | hurt 11 0 5
  reel -15 0 0 -24 | death 80 0 -22 -56
leg: death 0 0 -48`,
  flyer: `
body: bob 4 3.2 | windUp 28 0 14 22 | strike -18 0 -20 | call 16 0 0 16 | hurt 34 0 12
  reel -24 0 0 -28 | death -40 0 0 -78
wing: flap 20 9 | sway 12 9 | windUp -8 0 0 0 18 12 | strike 42 0 0 0 -30 | death 70 0 0 0 -45
hand: strike 70`,
  floater: `
body: bob 4 1.6 | sway 2 1.1 | windUp 20 0 10 14 | strike -24 0 -14 | call 6 0 0 16 | hurt 22 0 9
  reel -20 0 0 -20 | death -60 0 0 -74
arm: death 55
hand: death 70`,
  serpent: `
head: windUp -28 | strike 34 | call 22 | death 60
tail: sway 3 2 | windUp -8 -25 | strike 0 8 | reel 0 10 | death 0 20`,
  crawler: `
body: bob 1.2 2.6 | windUp 17 0 10 14 | strike -6 0 -18 4 | call 10 0 0 22 | hurt 9 0 10
  reel -8 0 0 -26 | death -12 0 0 -56
arm: windUp 55 20 | strike 15 -25 | call 45 | death -5 -10`,
};

/** The clauses that a plan gives to a role. If two have the same verb, the later wins. */
export function motionsOf(plan: Plan): (role: string) => Clause[] {
  const entries = (plan === "still" ? [STILL] : [SHARED, PLANS[plan]]).flatMap(readScript);
  return (role) => entries.flatMap((entry) => (entry.role === role ? entry.clauses : []));
}
