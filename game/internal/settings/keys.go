package settings

import (
	"slices"

	"github.com/panzer8/panzer8/gfx/input"
)

// Keys holds the key of each game action. The zero key leaves an action unbound.
type Keys struct {
	ScrollUp, ScrollDown, ScrollLeft, ScrollRight   input.Key
	ZoomIn, ZoomOut, ZoomNormal                     input.Key
	Stop, AttackMove, Ally, JumpToAttack, SelectAll input.Key
	Chat, TeamChat, Countdown, ChatHistory          input.Key
	Flag, Minimap, OutpostLabels                    input.Key
	ShowFlags, ShowNames, ShowHealth, ShowRanges    input.Key
	Ranking, Help, Counters, Particles              input.Key
	Pause, Faster, Slower                           input.Key
	Screenshot, Console                             input.Key

	Panel, JumpToMessage, Beacon, Style, PingBar input.Key
	QuickSave, QuickLoad                         input.Key
}

// Bindings returns the setting of each action, in the order for a list. Its Help is the action's label.
func (k *Keys) Bindings() []Setting { return slices.Concat(k.firstBindings(), k.laterBindings()) }

// firstBindings are the actions that every config file was written for.
func (k *Keys) firstBindings() []Setting {
	key := keyNames()
	return []Setting{
		declare("keys.scroll_up", &k.ScrollUp, "Up", key, "Scroll up"),
		declare("keys.scroll_down", &k.ScrollDown, "Down", key, "Scroll down"),
		declare("keys.scroll_left", &k.ScrollLeft, "Left", key, "Scroll left"),
		declare("keys.scroll_right", &k.ScrollRight, "Right", key, "Scroll right"),
		declare("keys.stop", &k.Stop, "S", key, "Stop"),
		declare("keys.attack_move", &k.AttackMove, "Q", key, "Attack-move"),
		declare("keys.ally", &k.Ally, "A", key, "Offer alliance (hold, click)"),
		declare("keys.jump_to_attack", &k.JumpToAttack, "Space", key, "Jump to unit under attack"),
		declare("keys.select_all", &k.SelectAll, "E", key, "Select all units"),
		declare("keys.chat", &k.Chat, "Enter", key, "Chat"),
		declare("keys.team_chat", &k.TeamChat, "T", key, "Chat to allies"),
		declare("keys.countdown", &k.Countdown, "C", key, "Countdown in chat"),
		declare("keys.chat_history", &k.ChatHistory, "H", key, "Chat history"),
		declare("keys.flag", &k.Flag, "B", key, "Choose a flag"),
		declare("keys.minimap", &k.Minimap, "M", key, "Minimap"),
		declare("keys.outpost_labels", &k.OutpostLabels, "O", key, "Outpost labels"),
		declare("keys.show_flags", &k.ShowFlags, "F", key, "Flags on units"),
		declare("keys.show_names", &k.ShowNames, "N", key, "Names on units"),
		declare("keys.show_health", &k.ShowHealth, "D", key, "Health bars"),
		declare("keys.show_ranges", &k.ShowRanges, "R", key, "Range and reload"),
		declare("keys.ranking", &k.Ranking, "Tab", key, "Ranking"),
		declare("keys.help", &k.Help, "F1", key, "Help"),
		declare("keys.counters", &k.Counters, "F4", key, "Game counters"),
		declare("keys.particles", &k.Particles, "F5", key, "Memory and particles"),
		declare("keys.pause", &k.Pause, "P", key, "Pause a skirmish"),
		declare("keys.faster", &k.Faster, "PageUp", key, "Faster"),
		declare("keys.slower", &k.Slower, "PageDown", key, "Slower"),
		declare("keys.screenshot", &k.Screenshot, "F9", key, "Screenshot"),
		declare("keys.console", &k.Console, "Backquote", key, "Console"),
	}
}

// laterBindings are the actions whose default key an older config file may have given to another. New ones belong here.
func (k *Keys) laterBindings() []Setting {
	key := keyNames()
	return []Setting{
		declare("keys.zoom_in", &k.ZoomIn, "Z", key, "Zoom in"),
		declare("keys.zoom_out", &k.ZoomOut, "X", key, "Zoom out"),
		declare("keys.zoom_normal", &k.ZoomNormal, "V", key, "Normal zoom"),
		declare("keys.panel", &k.Panel, "I", key, "Command panel"),
		declare("keys.jump_to_message", &k.JumpToMessage, "J", key, "Jump to a message's place"),
		declare("keys.beacon", &k.Beacon, "G", key, "Beacon for allies"),
		declare("keys.style", &k.Style, "U", key, "Choose your tanks' paint"),
		declare("keys.ping_bar", &k.PingBar, "F7", key, "Ping bar"),
		declare("keys.quick_save", &k.QuickSave, "F6", key, "Quick save"),
		declare("keys.quick_load", &k.QuickLoad, "F8", key, "Quick load"),
	}
}

// giveWay unbinds each later action whose default key is taken, unless the user has named that action too.
func (k *Keys) giveWay(named func(setting string) bool) {
	all := k.Bindings()
	for _, later := range k.laterBindings() {
		takes := func(other Setting) bool { return named(other.Key) && other.Value() == later.Value() }
		if !named(later.Key) && slices.ContainsFunc(all, takes) {
			_ = later.Set("") // no key is always allowed
		}
	}
}

func keyNames() syntax[input.Key] {
	values := syntax[input.Key]{
		Setting: Setting{Allowed: "a key such as A, 7, F1 or PageUp"},
		format:  func(key input.Key) string { return string(key) },
		parse: func(text string) (input.Key, bool) {
			key, err := input.ParseKey(text)
			return key, err == nil
		},
	}
	for _, key := range input.Keys() {
		values.Choices = append(values.Choices, string(key))
	}
	return values
}
