import { expect, test } from "vitest";
import { readPythonFile, readWorkspaceFile, workspaceFileText } from "./file";

const blocks = {
  format: 1,
  program: [{ type: "wait", fields: { durationMs: "zwölf" } }],
  loose: [],
};
const text = workspaceFileText({ slug: "first", rig: "arm" }, blocks);
const units = (from: string): number[] => [...from].map((letter) => letter.charCodeAt(0));
const read = (content: BlobPart) => readWorkspaceFile(new Blob([content]), "arm");

test.each<[string, BlobPart]>([
  ["as written", text],
  ["marked, indented, CRLF", `\ufeff${text.replaceAll(",", ",\r\n  ")}`],
  ["UTF-16", Uint16Array.from(units(`\ufeff${text}`))],
  ["Windows-1252", Uint8Array.from(units(text))],
])("reads a file %s", async (_name, content) => {
  expect(await read(content)).toEqual({ challenge: "first", blocks });
});

test.each([
  ["empty", " "],
  ["cut short", text.slice(0, 60)],
  ["not a file of Rigroom blocks", "null"],
  ["newer Rigroom", text.replace('"version":1', '"version":2')],
  ["different machine", text.replace('"arm"', '"other"')],
  ["not blocks", text.replace('"loose":[]', '"loose":7')],
  ["512 KB", text.replace("zwölf", "x".repeat(600_000))],
  ["4 MB", " ".repeat(5_000_000)],
])("says %s", async (cause, content) => {
  await expect(read(content)).rejects.toThrow(cause);
});

test("a Python file is read as Windows may have saved it, whether it compiles or not", async () => {
  const file = new Blob([Uint16Array.from(units("\ufeff# zwölf\r\nwhile\r\n"))]);
  expect(await readPythonFile(file)).toBe("# zwölf\nwhile\n");
});

test.each([
  ["empty", "\n"],
  ["not text", "PK\x03\x04\0\0"],
  ["64 KB", "语".repeat(22_000)],
])("says of a Python file: %s", async (cause, content) => {
  await expect(readPythonFile(new Blob([content]))).rejects.toThrow(cause);
});
