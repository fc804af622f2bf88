package input

import (
	"fmt"
	"slices"
	"strings"
)

// Key names a key in a form fit for a config file: "A" to "Z", "0" to "9", "F1" to "F12", or one of the constants.
// Its zero value is no key.
type Key string

// The keys that are not letters, digits or function keys. The keypad's keys count as their twins on the main block.
const (
	KeyUp           Key = "Up"
	KeyDown         Key = "Down"
	KeyLeft         Key = "Left"
	KeyRight        Key = "Right"
	KeyEnter        Key = "Enter"
	KeyEsc          Key = "Esc"
	KeyTab          Key = "Tab"
	KeySpace        Key = "Space"
	KeyBackspace    Key = "Backspace"
	KeyDelete       Key = "Delete"
	KeyInsert       Key = "Insert"
	KeyHome         Key = "Home"
	KeyEnd          Key = "End"
	KeyPageUp       Key = "PageUp"
	KeyPageDown     Key = "PageDown"
	KeyPause        Key = "Pause"
	KeyShift        Key = "Shift"
	KeyCtrl         Key = "Ctrl"
	KeyAlt          Key = "Alt"
	KeySuper        Key = "Super" // Cmd on a Mac, and the Windows key
	KeyPlus         Key = "Plus"  // also the key that carries both = and +
	KeyMinus        Key = "Minus"
	KeyBackquote    Key = "Backquote" // the key left of 1, whatever it shows
	KeyComma        Key = "Comma"
	KeyPeriod       Key = "Period"
	KeySlash        Key = "Slash"
	KeyBackslash    Key = "Backslash"
	KeySemicolon    Key = "Semicolon"
	KeyQuote        Key = "Quote"
	KeyLeftBracket  Key = "LeftBracket"
	KeyRightBracket Key = "RightBracket"
)

// Keys lists every key.
func Keys() []Key {
	keys := []Key{
		KeyUp, KeyDown, KeyLeft, KeyRight, KeyEnter, KeyEsc, KeyTab, KeySpace, KeyBackspace, KeyDelete,
		KeyInsert, KeyHome, KeyEnd, KeyPageUp, KeyPageDown, KeyPause, KeyShift, KeyCtrl, KeyAlt, KeyPlus,
		KeyMinus, KeyBackquote, KeyComma, KeyPeriod, KeySlash, KeyBackslash, KeySemicolon, KeyQuote,
		KeyLeftBracket, KeyRightBracket, KeySuper,
	}
	for _, character := range "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789" {
		keys = append(keys, Key(character))
	}
	for number := 1; number <= 12; number++ {
		keys = append(keys, Key(fmt.Sprint("F", number)))
	}
	return keys
}

// ParseKey returns the key with the given name, in any letter case. The empty name is no key.
func ParseKey(name string) (Key, error) {
	name = strings.TrimSpace(name)
	if name == "" {
		return "", nil
	}
	keys := Keys()
	found := slices.IndexFunc(keys, func(key Key) bool { return strings.EqualFold(string(key), name) })
	if found < 0 {
		return "", fmt.Errorf("unknown key %q: use a letter, a digit, F1 to F12, or a name such as Space, Enter or PageUp", name)
	}
	return keys[found], nil
}

// Digit returns the value of the keys "0" to "9".
func (k Key) Digit() (digit int, ok bool) {
	if len(k) != 1 || k[0] < '0' || k[0] > '9' {
		return 0, false
	}
	return int(k[0] - '0'), true
}
