/** From what the user drops, picks or pastes to a list of files. */
import demoUrl from "@built/demo.zip?url";
import type { Upload } from "./types";

const FILE_LIMIT = 50_000;

function checkCount(count: number): void {
  if (count > FILE_LIMIT) throw new Error("it holds more than 50,000 files; choose the folder of one set");
}

export function picked(files: File[]): Upload {
  checkCount(files.length);
  return files.map((file) => ({ path: file.webkitRelativePath || file.name, contents: file }));
}

async function addEntry(entry: FileSystemEntry, upload: Upload): Promise<void> {
  const path = entry.fullPath.slice(1);
  checkCount(upload.length);
  if (entry.isFile) {
    const contents = await new Promise<File>((resolve, reject) => {
      (entry as FileSystemFileEntry).file(resolve, reject);
    });
    upload.push({ path, contents });
    return;
  }
  upload.push({ path });
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  // A folder is listed in batches, of which the last is empty.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => {
      reader.readEntries(resolve, reject);
    });
    if (batch.length === 0) return;
    await Promise.all(batch.map((child) => addEntry(child, upload)));
  }
}

/** Must be called during the drop event, after which the browser empties the transfer. */
export async function dropped(transfer: DataTransfer): Promise<Upload> {
  const entries = Array.from(transfer.items).flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (entries.length === 0) return picked([...transfer.files]);
  const upload: Upload = [];
  await Promise.all(entries.map((entry) => addEntry(entry, upload)));
  return upload;
}

/** With the line ends of Windows, where the game runs. */
export function pasted(text: string): Upload {
  return [{ path: "pasted.c2g", contents: new Blob([text.replace(/\r?\n/g, "\r\n")]) }];
}

export async function demo(): Promise<Upload> {
  const response = await fetch(demoUrl);
  if (!response.ok) throw new Error(`the demo set could not be loaded (HTTP ${response.status})`);
  return [{ path: "demo.zip", contents: await response.blob() }];
}

/** Scripts that came without their folder or any level have no files to be checked against. */
export function isScriptOnly(upload: Upload): boolean {
  const isLoose = upload.every(({ path, contents }) => contents && !path.includes("/"));
  const has = (pattern: RegExp): boolean => upload.some(({ path }) => pattern.test(path));
  return isLoose && has(/\.c2g$/i) && !has(/\.(c2m|zip)$/i);
}

export function nameOf(upload: Upload): string {
  const [first = "", ...others] = new Set(upload.map(({ path }) => path.split("/")[0]));
  return others.length > 0 ? `${first} and ${others.length} more` : first;
}
