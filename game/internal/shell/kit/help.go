package kit

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/panzer8/panzer8/game/internal/settings"
)

// HelpLines lays out a list of controls. The text names keys by their settings, as in {keys.stop}, and a | parts a control
// from its effect.
func HelpLines(text string, keys *settings.Keys) []string {
	for _, binding := range keys.Bindings() {
		text = strings.ReplaceAll(text, "{"+binding.Key+"}", cmp.Or(binding.Value(), "(no key)"))
	}
	lines := strings.Split(strings.TrimSpace(text), "\n")
	for i, line := range lines {
		if control, effect, isControl := strings.Cut(line, " | "); isControl {
			lines[i] = fmt.Sprintf("  %-26s %s", control, effect)
		}
	}
	return lines
}
