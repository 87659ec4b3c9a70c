import { expect, test } from "vitest";
import { decodeText } from "../../../node/cli/files/decode-text";

const decode = (bytes: string) =>
	decodeText(Buffer.from(bytes, "latin1"), undefined, async () => "windows-1251");

test.each([
	['<meta http-equiv="Content-Type" content="text/html; charset=Shift_JIS">\x93\xa4', "豆"],
	["<META CHARSET=koi8-r>\xc2\xcf\xc2", "боб"],
	['<!-- <meta charset="koi8-r"> --><meta charset="latin1">\xfc \x80', "ü €"],
	[`<style>${" ".repeat(5_000)}</style><meta charset="iso-8859-15">\xa4`, "€"],
	['<?xml version="1.0" encoding="ISO-8859-2"?>\xb3', "ł"],
	['<meta charset="iso-2022-jp">\x1b$BF&\x1b(B', "豆"],
	['<meta charset="utf-16">plain', "plain"],
	['<meta charset="latin1">Gr\xc3\xbc\xc3\x9fe', "Grüße"],
	["Gr\xc3\xbc\xc3\x9fe f\xc3\xbcr \xc3.", "Grüße für \uFFFD."],
	["b\0e\0e\0t\0,\0\xfc\0", "beet,ü"],
	["<\0p\0>\0F\x8c", "豆"],
	// Detectors take these for binary files.
	["bed,\0dry", "bed,\0dry"],
	["\x1b[32mwatered\x1b[0m", "\x1b[32mwatered\x1b[0m"],
	["BMI,Name\n21,J\xc3\xbcrgen", "BMI,Name\n21,Jürgen"],
	// Only these are guessed.
	['<meta charset="utf-8">\xe1\xee\xe1', "боб"],
	['<meta charset="unheard-of">\xe1\xee\xe1', "боб"],
])("%#: the text is read as it was meant", async (bytes, text) => {
	expect((await decode(bytes)).replace(/.*>/, "")).toBe(text);
});

test("UTF-32 is refused by name, and not misread as UTF-16", async () => {
	await expect(decode("\xff\xfe\0\0<\0\0\0")).rejects.toThrow("UTF-32");
});
