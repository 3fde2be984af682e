import { execSync } from "node:child_process";
import { VERSION } from "./build/version.ts";

execSync(`npm version ${VERSION} --no-git-tag-version --allow-same-version`, { stdio: "inherit" });
