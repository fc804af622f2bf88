package window

import (
	"slices"
	"strings"
	"syscall/js"
	"unicode/utf8"

	"github.com/panzer8/panzer8/gfx/input"
	"github.com/panzer8/panzer8/gfx/internal/dom"
)

// keyboard turns the page's keys, typing and pasting into events.
type keyboard struct {
	queue *eventQueue
	// field is an invisible one that has the focus while text is wanted. It brings dead keys, input methods and a tablet's keyboard.
	field  js.Value
	typing bool
	pasted string
	held   map[string]input.Key // by place, since Shift may change a key's label before it comes up
}

func (k *keyboard) open(frame js.Value, listeners *dom.Listeners, queue *eventQueue) {
	k.queue, k.held = queue, map[string]input.Key{}
	k.field = dom.Element("textarea", "position:absolute;left:0;top:0;width:1px;height:1px;opacity:0;font-size:16px;"+
		"pointer-events:none;user-select:text;-webkit-user-select:text")
	for name, value := range map[string]string{"autocapitalize": "off", "autocomplete": "off", "autocorrect": "off", "spellcheck": "false"} {
		k.field.Call("setAttribute", name, value)
	}
	frame.Call("append", k.field)

	page := js.Global()
	listeners.On(page, "keydown", k.keyDown)
	listeners.On(page, "keyup", k.keyUp)
	listeners.On(page, "paste", k.paste)
	listeners.On(page, "blur", func(js.Value) {
		k.releaseAll()
		queue.push(input.LeaveEvent{})
	})
	listeners.On(k.field, "compositionend", k.takeText)
	listeners.On(k.field, "input", k.takeText)
	listeners.On(k.field, "beforeinput", k.edit)
	listeners.On(frame, "pointerup", func(js.Value) {
		page.Call("focus") // for a page inside another
		k.setTyping(k.typing)
	})
}

func (k *keyboard) setTyping(on bool) {
	if k.typing = on; on {
		k.field.Call("focus")
	} else {
		k.field.Call("blur")
	}
}

func (k *keyboard) keyDown(event js.Value) {
	if event.Get("isComposing").Truthy() || !event.Get("code").Truthy() && !event.Get("key").Truthy() {
		return
	}
	place, label, mods := event.Get("code").String(), event.Get("key").String(), modsOf(event)
	key, command := translateKey(place, label), mods&(input.ModCtrl|input.ModSuper) != 0 && !mods.Has(input.ModAlt)
	if k.typing && (command && key == "V" || mods == input.ModShift && key == input.KeyInsert) {
		return // the text is not ours until the paste event, which then presses the key
	}
	types := k.typing && !command && (utf8.RuneCountInString(label) == 1 || label == "Dead" || label == "Process")
	browsers := key == "F11" || key == "F12" || command && slices.Contains([]input.Key{"R", "L", "V"}, key)
	if key == "" {
		return
	}
	if !types && !browsers {
		event.Call("preventDefault")
	}
	k.held[place] = key
	k.queue.push(input.KeyEvent{Key: key, Down: true, Repeat: event.Get("repeat").Bool(), Mods: mods})
}

func (k *keyboard) keyUp(event js.Value) {
	place := event.Get("code").String()
	key, held := k.held[place]
	if !held {
		return
	}
	event.Call("preventDefault") // or Alt would open a menu
	delete(k.held, place)
	k.queue.push(input.KeyEvent{Key: key, Mods: modsOf(event)})
	if key == input.KeySuper { // macOS does not tell of keys that came up under Cmd
		k.releaseAll()
	}
}

func (k *keyboard) releaseAll() {
	for _, key := range k.held {
		k.queue.push(input.KeyEvent{Key: key})
	}
	clear(k.held)
}

func (k *keyboard) tap(key input.Key, mods input.Mods) {
	k.queue.push(input.KeyEvent{Key: key, Down: true, Mods: mods})
	k.queue.push(input.KeyEvent{Key: key})
}

func (k *keyboard) takeText(event js.Value) {
	if text := k.field.Get("value").String(); text != "" && !event.Get("isComposing").Truthy() {
		k.field.Set("value", "")
		k.queue.push(input.TextEvent{Text: text})
	}
}

// edit is for keyboards on a screen, some of which press no keys.
func (k *keyboard) edit(event js.Value) {
	keys := map[string]input.Key{"deleteContentBackward": input.KeyBackspace, "insertLineBreak": input.KeyEnter}
	if key, found := keys[event.Get("inputType").String()]; found && !event.Get("isComposing").Truthy() {
		event.Call("preventDefault")
		k.tap(key, 0)
	}
}

func (k *keyboard) paste(event js.Value) {
	event.Call("preventDefault")
	if k.pasted = event.Get("clipboardData").Call("getData", "text/plain").String(); k.typing {
		k.tap("V", input.ModCtrl)
	}
}

// copy goes through the field, since pages without TLS have no navigator.clipboard.
func (k *keyboard) copy(text string) {
	k.pasted = text
	k.field.Set("value", text)
	k.field.Call("select")
	dom.Document().Call("execCommand", "copy")
	k.field.Set("value", "")
	k.setTyping(k.typing)
}

func modsOf(event js.Value) (mods input.Mods) {
	for i, name := range [...]string{"shiftKey", "ctrlKey", "altKey", "metaKey"} {
		if event.Get(name).Truthy() {
			mods |= input.ModShift << i
		}
	}
	return mods
}

// translateKey names digits by their place, and other keys by their label. Where that is in another alphabet, or changed
// by Shift or Alt, the place decides.
func translateKey(place, label string) input.Key {
	for _, block := range []string{"Digit", "Numpad"} {
		if digit := strings.TrimPrefix(place, block); len(digit) == 1 {
			return input.Key(digit)
		}
	}
	if place == "Backquote" {
		return input.KeyBackquote
	}
	for _, name := range []string{label, strings.TrimPrefix(place, "Key")} {
		if key, found := browserKeys[name]; found {
			return key
		}
		if key, err := input.ParseKey(name); err == nil && key != "" {
			return key
		}
	}
	return ""
}

// browserKeys holds the labels and places that package input spells differently.
var browserKeys = map[string]input.Key{
	"ArrowUp": input.KeyUp, "ArrowDown": input.KeyDown, "ArrowLeft": input.KeyLeft, "ArrowRight": input.KeyRight,
	"Escape": input.KeyEsc, "Control": input.KeyCtrl, "Meta": input.KeySuper,
	"+": input.KeyPlus, "=": input.KeyPlus, "Equal": input.KeyPlus, "-": input.KeyMinus,
	",": input.KeyComma, ".": input.KeyPeriod, "/": input.KeySlash, `\`: input.KeyBackslash,
	";": input.KeySemicolon, "'": input.KeyQuote,
	"[": input.KeyLeftBracket, "BracketLeft": input.KeyLeftBracket, "]": input.KeyRightBracket, "BracketRight": input.KeyRightBracket,
}
