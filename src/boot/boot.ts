// The script inside every page. It makes the prerendered title take input, and then fetches the app.
// Whatever it imports is paid for before the title shows, so it imports very little.
import { chosenLanguage } from "../app/language.ts";
import { fillInstalledScreen } from "../platform/install.ts";
import { settingsSnapshot } from "../settings/settings.ts";
import { applyDisplaySettings } from "../ui/display-settings.ts";
import { prerenderedTitle } from "../ui/title/prerendered.ts";
import { loadApp } from "./load-app.ts";
import { showTitle } from "./show-title.ts";

function boot(): void {
  const address = new URL(location.href);
  // Some hosts serve a folder's page without redirecting to its slash, which breaks every relative address.
  if (!/(\/|\.html?)$/.test(address.pathname) && address.protocol !== "file:") {
    address.pathname += "/";
    return location.replace(address);
  }
  const settings = settingsSnapshot();
  const language = chosenLanguage(settings);
  document.documentElement.lang = language;
  applyDisplaySettings(settings);
  fillInstalledScreen();
  const title = prerenderedTitle();
  if (!title) return loadApp(settings, language);
  void showTitle(title, language);
  // In a later task, so that starting the downloads doesn't hold the title back.
  setTimeout(() => loadApp(settings, language));
}

boot();
