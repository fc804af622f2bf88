package kit

import (
	"github.com/panzer8/panzer8/game/internal/settings"
	"github.com/panzer8/panzer8/gfx/input"
)

// ToggleLabels shows or hides what a key stands for on the battlefield, if it stands for anything.
func (env *Env) ToggleLabels(key input.Key) {
	if labelSwitch(env.Settings, key) != nil {
		shown := !*labelSwitch(env.Settings, key)
		env.Save(func(s *settings.Settings) { *labelSwitch(s, key) = shown })
	}
}

func labelSwitch(s *settings.Settings, key input.Key) *bool {
	switch key {
	case s.Keys.ShowFlags:
		return &s.Interface.ShowFlags
	case s.Keys.ShowNames:
		return &s.Interface.ShowNames
	case s.Keys.ShowHealth:
		return &s.Interface.ShowHealth
	case s.Keys.ShowRanges:
		return &s.Interface.ShowRanges
	case s.Keys.OutpostLabels:
		return &s.Interface.ShowOutposts
	}
	return nil
}
