package keyfile

import (
	"bytes"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"
)

const sample = `-- a comment
hitpoints =  1300;
server.name = "A \"good\" one" -- why not
low = -0x10 rate = 2.50
menu.item[2] = 'x'
public = false
list = { "a.png", 4, alpha=3 }
alias = server.name`

func TestParseReadsEverySpellingOfAFile(t *testing.T) {
	want := []Assignment{
		{Key: "hitpoints", Kind: Number, Text: "1300", Line: 2},
		{Key: "server.name", Kind: String, Text: `A "good" one`, Line: 3},
		{Key: "low", Kind: Number, Text: "-16", Line: 4},
		{Key: "rate", Kind: Number, Text: "2.5", Line: 4},
		{Key: "menu.item[2]", Kind: String, Text: "x", Line: 5},
		{Key: "public", Kind: Bool, Text: "false", Line: 6},
		{Key: "list", Kind: Compound, Text: "{...}", Line: 7},
		{Key: "alias", Kind: Compound, Text: "server.name", Line: 8},
	}
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(sample)
	require.NoError(t, err)
	for name, text := range map[string]string{
		"LF": sample, "CRLF": strings.ReplaceAll(sample, "\n", "\r\n"), "CR": strings.ReplaceAll(sample, "\n", "\r"),
		"BOM": "\uFEFF" + sample, "UTF-16": utf16,
	} {
		got, err := Parse(strings.NewReader(text))
		require.NoError(t, err, name)
		for i := range got {
			got[i].place, got[i].typed = span{}, ""
		}
		assert.Equal(t, want, got, name)
	}
}

func TestParseReadsWhatPeopleType(t *testing.T) {
	for text, want := range map[string]string{
		"# it's mine\na = 1 # or \"2\"":   "1",
		"// it's mine\ra = 1":             "1",
		"-- it's\na\u00A0=\xA0\u200B1":    "1",
		"--[[ \" ]] a = False # ]]":       "false",
		"a = '#1 //\u00A0“x” FALSE'":      "#1 //\u00A0“x” FALSE",
		"a = [=[ ]] # \\p]=]":             ` ]] # \p`,
		"a = “it's #1” # curly":           "it's #1",
		`a = "\"#\\p\n\065" # escapes`:    "\"#\\p\nA",
		`a = "C:\games\new\\1" # Windows`: `C:\games\new\1`,
	} {
		got, err := Parse(strings.NewReader(text))
		require.NoError(t, err, text)
		assert.Equal(t, map[string]string{"a": want}, valuesOf(got), text)
		assert.NotEqual(t, Compound, got[0].Kind, text)
	}
}

func TestBackslashesSeparateAPath(t *testing.T) {
	for literal, want := range map[string]string{
		`"units\pak\a.pak"`: "units/pak/a.pak", `"new\tank.pak"`: "new/tank.pak", `"pics\48.bmp"`: "pics/48.bmp",
		`"a\\b"`: "a/b", `[[a\b]]`: "a/b", `"a/b\tank"`: "a/b/tank", `"a/caf\195\169"`: "a/café",
	} {
		got, err := Parse(strings.NewReader("a = " + literal))
		require.NoError(t, err)
		assert.Equal(t, want, got[0].Path())
	}
}

func TestALoneCarriageReturnEndsALine(t *testing.T) {
	text, err := ReadText(strings.NewReader("# a\rb\r\nc\r"))
	require.NoError(t, err)
	assert.Equal(t, "# a\nb\r\nc\n", string(text))
}

func TestParseNamesTheLineOfAFault(t *testing.T) {
	for text, want := range map[string]string{
		"a = 1\nos.exit(1)":             "line 2: expected key = value",
		"a, b = 1, 2":                   "line 1: expected key = value",
		"\n\na = io.read()":             "line 3: the value of a must be a number, true, false or text in quotes",
		"a = 1\nb = = 2":                `line 2: syntax error near "="`,
		"a = 1\r\nb = -- none\r\nc = 3": "line 2: b has no value",
		"a = 1\nb =\n":                  "line 2: syntax error at the end of the file",
		"a = 1\nb = \"open\nc = 3\n":    "line 2: unterminated string",
		strings.Repeat(" ", maxSize+1):  "larger than 256 KiB",
	} {
		_, err := Parse(strings.NewReader(text))
		assert.ErrorContains(t, err, want)
	}
}

func TestUpdateChangesOnlyTheValue(t *testing.T) {
	for before, want := range map[string]string{
		"":                                   "key = 7\n",
		"a = 1":                              "a = 1\nkey = 7\n",
		"a = 1\r\n":                          "a = 1\r\nkey = 7\r\n",
		"key = 1\nkey  =  - 2; -- last wins": "key = 1\nkey  =  7; -- last wins",
		"a = {key=1} key = 'x = \\'' b = 2":  "a = {key=1} key = 7 b = 2",
		"-- key = 1\r\nkey =\r\n[[a\r\nb]]":  "-- key = 1\r\nkey =\r\n7",
		"# key = 1\nkey\u00A0= FALSE # no":   "# key = 1\nkey\u00A0= 7 # no",
		"key = “a” // b":                     "key = 7 // b",
		"key = {1}\n":                        "key = {1}\nkey = 7\n",
	} {
		got, err := Update([]byte(before), "key", "7")
		require.NoError(t, err)
		assert.Equal(t, want, string(got))
	}
	_, err := Update([]byte("key = = 1"), "key", "7")
	assert.Error(t, err, "a file that cannot be read is not written over")
}

func FuzzUpdate(f *testing.F) {
	f.Add([]byte(sample), "\"\\\n\r\x001\xff")
	f.Add([]byte("# x\nlow\u00A0= “a\\p” // y\nb = {c = -1}"), "z")
	f.Add([]byte("low = (1)\rlow = true--x"), "é")
	f.Fuzz(func(t *testing.T, file []byte, value string) {
		before, err := Parse(bytes.NewReader(file))
		if err != nil || len(file)+4*len(value) > maxSize/4 {
			return
		}
		updated, err := Update(file, "low", Quote(value))
		require.NoError(t, err)
		after, err := Parse(bytes.NewReader(updated))
		require.NoError(t, err)
		want := valuesOf(before)
		want["low"] = value
		assert.Equal(t, want, valuesOf(after))
	})
}

func valuesOf(assignments []Assignment) map[string]string {
	values := make(map[string]string)
	for _, a := range assignments {
		values[a.Key] = a.Text
	}
	return values
}
