import { faultsInWords } from "./i18n/faults.ts";
import { readProject } from "./i18n/project.ts";

const faults = faultsInWords(readProject());
console.log(faults.join("\n") || "Every message is there in every language, and in use.");
process.exitCode = faults.length > 0 ? 1 : 0;
