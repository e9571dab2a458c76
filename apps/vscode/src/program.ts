// Finds the c2glint program, or tells the user how to.
import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { ConfigurationTarget, commands, window, workspace } from "vscode";

export const pathSetting = "c2glint.path";

export function programPath(): string {
  // Windows puts quotes around what "Copy as path" gives.
  const path = workspace.getConfiguration().get(pathSetting, "").trim().replace(/^"(.*)"$/, "$1");
  return path === "" ? "c2glint" : path;
}

/** Why the program is of no use, or undefined if it runs. */
export async function programTrouble(program: string, cwd: string): Promise<string | undefined> {
  try {
    const { stdout } = await promisify(execFile)(program, ["--version"], { cwd, timeout: 20_000 });
    return stdout.startsWith("c2glint ") ? undefined : `${program} is not the c2glint program`;
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    return code === "ENOENT" ? `The program ${program} was not found` : `${program} does not run (${message})`;
  }
}

export async function askForProgram(trouble: string): Promise<void> {
  const choose = "Choose the program";
  const openSettings = "Open settings";
  const answer = await window.showErrorMessage(
    `${trouble}, so nothing is checked. Install c2glint, then put it on your PATH or say where it is.`,
    choose,
    openSettings,
  );
  if (answer === openSettings) {
    await commands.executeCommand("workbench.action.openSettings", pathSetting);
  } else if (answer === choose) {
    const chosen = (await window.showOpenDialog({ title: "Where is the c2glint program?" }))?.[0];
    if (chosen !== undefined) {
      await workspace.getConfiguration().update(pathSetting, chosen.fsPath, ConfigurationTarget.Global);
    }
  }
}
