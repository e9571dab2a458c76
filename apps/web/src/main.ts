/** The ways in: the buttons, dropping, pasting and the keyboard. */
import { App } from "./app";
import { byId } from "./dom";
import { enableThemeButton } from "./theme";
import { demo, dropped, pasted, picked } from "./uploads";

const DEMO_NAME = "Demo set";
const app = new App();

function openDemo(): void {
  void app.open(demo, DEMO_NAME);
}

async function openPasted(text: string): Promise<void> {
  if (await app.open(() => pasted(text), "Pasted script")) app.source.focus();
}

function enablePicker(name: string): void {
  const input = byId(`${name}-input`) as HTMLInputElement;
  byId(`open-${name}`).addEventListener("click", () => {
    input.click();
  });
  input.addEventListener("change", () => {
    const files = [...(input.files ?? [])];
    // So that the same file can be picked again after it has changed.
    input.value = "";
    if (files.length > 0) void app.open(() => picked(files));
  });
}

function enableDropping(): void {
  const hint = byId("drop-hint");
  const hasFiles = (event: DragEvent): boolean => event.dataTransfer?.types.includes("Files") ?? false;
  const accept = (event: DragEvent): void => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    hint.hidden = false;
  };
  addEventListener("dragenter", accept);
  addEventListener("dragover", accept);
  addEventListener("dragleave", (event) => {
    if (!event.relatedTarget) hint.hidden = true;
  });
  addEventListener("drop", (event) => {
    hint.hidden = true;
    const transfer = event.dataTransfer;
    if (!transfer || !hasFiles(event)) return;
    event.preventDefault();
    void app.open(() => dropped(transfer));
  });
}

/** Text that is pasted outside the editor, or over the whole of the demo, is a script of the user's own. */
function onPaste(event: ClipboardEvent): void {
  const text = event.clipboardData?.getData("text/plain");
  const target = event.target instanceof Element ? event.target : document.body;
  const replacesDemo = app.workspace?.name === DEMO_NAME && app.source.isAllSelected;
  if (!text || target.closest("input") || (target.closest(".cm-editor") && !replacesDemo)) return;
  event.preventDefault();
  event.stopPropagation();
  void openPasted(text);
}

enableThemeButton();
enablePicker("files");
enablePicker("folder");
enableDropping();
byId("open-pasted").addEventListener("click", () => void openPasted(""));
byId("open-demo").addEventListener("click", openDemo);
addEventListener("paste", onPaste, { capture: true });
addEventListener("keydown", (event) => {
  if (!(event.ctrlKey || event.metaKey) || event.altKey || event.key.toLowerCase() !== "s") return;
  event.preventDefault();
  app.source.save();
});
addEventListener("beforeunload", (event) => {
  if (app.workspace?.unsaved.length) event.preventDefault();
});
openDemo();
