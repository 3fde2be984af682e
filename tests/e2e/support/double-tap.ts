/**
 * Runs in the page, before the game. It stops `performance.now()`, so that the time between two
 * presses is only what a test gives, and sets `window.tapper` to aim presses and report on them.
 */
export function installTapper() {
  // So far ahead that no event's own timestamp is believed.
  let now = 1e9;
  performance.now = () => now;
  window.close = () => {};
  navigation.addEventListener("navigate", (event) => {
    if (!event.destination.sameDocument && event.downloadRequest === null) event.preventDefault();
  });

  const CONTROLS = "button, a[href], summary, input:is([type=checkbox], [type=radio])";
  const under = (element) => {
    const slotted = element.assignedElements?.() ?? [];
    const children = slotted.length > 0 ? slotted : [...(element.shadowRoot ?? element).children];
    return children.flatMap((child) => [child, ...under(child)]);
  };
  const nameOf = (control) =>
    (control.ariaLabel ?? control.labels?.[0]?.textContent ?? control.textContent)
      .trim()
      .replaceAll(/\s+/g, " ")
      .slice(0, 40);
  const isLive = (control) => !control.disabled && control.ariaDisabled !== "true";

  function controls() {
    const everything = under(document.body);
    const dialog = everything.findLast((element) => element.matches("dialog[open]"));
    return (dialog ? under(dialog) : everything).filter(
      (element) =>
        element.matches(CONTROLS) &&
        isLive(element) &&
        !element.closest("[inert]") &&
        element.checkVisibility({ visibilityProperty: true }),
    );
  }

  const describe = (control) => ({
    name: nameOf(control),
    kind: [
      control.getRootNode().host.localName,
      control.localName,
      control.classList[0],
      control.classList[1],
    ].join(),
    input: control.dataset.input,
    repeats: control.dataset.repeats,
  });

  let clicks = 0;
  let pressed = [];
  addEventListener("click", () => clicks++, { capture: true });
  // The game drops a press at the window, so one that gets this far reaches its control.
  document.addEventListener(
    "click",
    (event) => {
      const control = event.composedPath().find((node) => node.matches?.(CONTROLS));
      if (control && isLive(control)) pressed.push(describe(control));
    },
    { capture: true },
  );

  const pending = [];

  /** Waits for whatever a press began and for every component, and ends the animations by which they arrive. */
  async function rest() {
    do {
      await Promise.allSettled(pending.splice(0));
      await wardenroad.app.flow.run([]);
    } while (pending.length > 0);
    for (let elements; (elements = under(document.body)).some((it) => it.isUpdatePending);)
      await Promise.all(elements.map((it) => Promise.resolve(it.updateComplete)));
    for (const root of under(document.body).flatMap((it) => it.shadowRoot ?? []))
      for (const animation of root.getAnimations())
        if (Number.isFinite(animation.effect.getComputedTiming().endTime)) animation.finish();
  }

  window.tapper = {
    rest,

    /** Has `rest` wait for the work that screens do before they ask the flow for a sequence. */
    async followServices() {
      const { app } = wardenroad;
      const calls = [
        [app.saves, "changeProfile"],
        [await app.daily(), "refresh"],
        [await app.daily(), "play"],
        [await app.demo(), "start"],
        [await app.duel(), "approachAgain"],
      ];
      for (const [service, name] of calls) {
        const call = service[name].bind(service);
        service[name] = (...given) => {
          const result = call(...given);
          pending.push(result.then(() => new Promise((next) => setTimeout(next))));
          return result;
        };
      }
    },

    clicks: () => clicks,
    list: () => controls().map(describe),

    /** Long after any other press, gives a control the focus, and says where its middle is. */
    aim(index) {
      now += 10_000;
      pressed = [];
      const control = controls()[index];
      if (!control) return null;
      control.scrollIntoView({ block: "nearest" });
      control.focus();
      const { x, y, width, height } = control.getBoundingClientRect();
      const inPlay = wardenroad.app.flow.stack.peek()[0].id === "game";
      return { ...describe(control), inPlay, x: x + width / 2, y: y + height / 2 };
    },

    /** Draws a frame, and then lets real time go by while the game's stands still. */
    async wait(milliseconds) {
      await rest();
      await new Promise(requestAnimationFrame);
      now += milliseconds;
    },

    /** Lets time go by, and gives the controls pressed since it was last called and where that has led. */
    async after(milliseconds) {
      await rest();
      if (milliseconds > 0) {
        now += milliseconds;
        wardenroad.step(milliseconds);
        await rest();
      }
      const screens = wardenroad.app.flow.stack.peek().map(({ id }) => id);
      const outcome = JSON.stringify([screens, wardenroad.state(), controls().map(nameOf)]);
      return { pressed: pressed.splice(0), isParrying: wardenroad.phase() === "parry", outcome };
    },
  };
}
