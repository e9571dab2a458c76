// Runs `c2glint lsp` for scripts and puzzles.
import { type ExtensionContext, commands, window, workspace } from "vscode";
import { LanguageClient } from "vscode-languageclient/node";

import { askForProgram, pathSetting, programPath, programTrouble } from "./program";

const documentSelector = ["c2g", "p2c"].flatMap((language) => [
  { language, scheme: "file" },
  { language, scheme: "untitled" },
]);

let client: LanguageClient | undefined;

export async function deactivate(): Promise<void> {
  const stopping = client;
  client = undefined;
  if (stopping?.isRunning() === true) {
    await stopping.stop();
  }
}

export function activate(context: ExtensionContext): void {
  const outputChannel = window.createOutputChannel("c2glint");

  async function start(): Promise<void> {
    // Windows looks for a program in the working folder first, so that must not be a downloaded set's.
    const folder = workspace.isTrusted ? workspace.workspaceFolders?.[0]?.uri : undefined;
    const cwd = folder?.scheme === "file" ? folder.fsPath : context.extensionPath;
    const command = programPath();
    const trouble = await programTrouble(command, cwd);
    if (trouble !== undefined) {
      void askForProgram(trouble);
      return;
    }
    const server = { command, args: ["lsp"], options: { cwd } };
    client = new LanguageClient("c2glint", "c2glint", server, { documentSelector, outputChannel });
    await client.start();
  }

  function log(error: unknown): void {
    outputChannel.appendLine(String(error));
  }

  // Each restart waits for the last, so that two servers never run at once.
  let restarted = Promise.resolve();
  function restart(): void {
    restarted = restarted.then(deactivate).catch(log).then(start).catch(log);
  }

  context.subscriptions.push(
    outputChannel,
    commands.registerCommand("c2glint.restart", restart),
    workspace.onDidChangeConfiguration((event) => {
      if (event.affectsConfiguration(pathSetting)) {
        restart();
      }
    }),
  );
  restart();
}
