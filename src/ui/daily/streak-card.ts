import { css, html, type TemplateResult } from "lit";
import { ICONS } from "../../look/icons.ts";
import { icon } from "../parts/icon.ts";
import type { DailyController } from "./controller.ts";
import type { DailyPart } from "./daily-part.ts";

const DAYS_SHOWN = 7;

export const streakStyles = css`
  .streak > div {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.75rem;
    align-items: baseline;
    justify-content: space-between;
  }
  .streak h2 {
    font-size: 1.125rem;
  }
  .streak h2 .icon {
    color: var(--gold);
  }
  .streak ol {
    display: grid;
    grid-template-columns: repeat(7, minmax(0, 1fr));
    margin: 0.5rem 0;
    font-size: 0.8125rem;
    text-align: center;
  }
  .streak li {
    display: grid;
    gap: 0.125rem;
    align-content: start;
    justify-items: center;
    color: var(--muted);
  }
  .streak li .icon {
    font-size: 1rem;
  }
  .streak .day {
    display: grid;
    place-content: center;
    width: 1.75rem;
    height: 1.75rem;
    border: 1px solid var(--line);
    border-radius: 50%;
  }
  .streak li:last-child {
    color: var(--cream);
  }
  .streak li.won {
    color: var(--gold);
  }
  .streak li:is(.won, .lost, :last-child) .day {
    border-color: currentColor;
  }
  .streak .won .day {
    background: var(--gold);
    color: var(--ground);
  }
`;

function daysUpTo(today: string): string[] {
  return Array.from({ length: DAYS_SHOWN }, (_, index) => {
    const day = new Date(`${today}T12:00Z`);
    day.setUTCDate(day.getUTCDate() + index + 1 - DAYS_SHOWN);
    return day.toISOString().slice(0, 10);
  });
}

/** The streak, the last week's results, and the time to the next road. */
export function streakCard(part: DailyPart, daily: DailyController): TemplateResult {
  const { date: today, minutesLeft } = daily.today.value;
  const { days } = part.shell.saves.profile.value;
  const week = daysUpTo(today).map((date) => {
    const played = days.find((day) => day.date === date);
    const outcome = played && (played.won ? "won" : "lost");
    return html`<li class=${outcome ?? ""}>
      ${part.sayDate(date, { weekday: "short" })}
      <span class="day">${played && icon(ICONS[played.won ? "warden" : "elite"])}</span>
      <span class="unseen">${part.say(`daily-day-${outcome ?? "missed"}`)}</span>
      ${played && part.shell.text.number(played.score)}
    </li>`;
  });
  const next = { hours: Math.floor(minutesLeft / 60), minutes: minutesLeft % 60 };
  const reward = { days: daily.bankedDays.value, gems: daily.content.daily.streakReward.gems };
  return html`<section class="card streak">
    <div>
      <h2>${icon(ICONS.campfire)} ${part.say("daily-streak", { days: daily.streak.value })}</h2>
      <p class="muted">${part.say("daily-next", next)}</p>
    </div>
    <ol>
      ${week}
    </ol>
    <p class="muted">${part.say("daily-reward", reward)}</p>
  </section>`;
}
