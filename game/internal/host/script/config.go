package script

import (
	"slices"
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/panzer8/panzer8/game/internal/host/script/lua51"
	"github.com/panzer8/panzer8/game/internal/settings"
)

// offerConfig makes settings readable as config.SECTION.KEY, and writable through the given function.
func (s *sandbox) offerConfig(settings []settings.Setting, write func(settings.Setting, string) error) {
	sections := map[string]section{}
	config := s.NewTable(nil)
	for _, setting := range settings {
		if name := setting.Section(); sections[name] == nil {
			config.RawSetString(name, s.NewTable(nil))
		}
		sections[setting.Section()] = append(sections[setting.Section()], setting)
	}
	for name, section := range sections {
		config.RawGetString(name).(*lua.LTable).Metatable = s.NewTable(lua51.Functions{
			"__index": s.costing(settingCost, section.index),
			"__next":  s.costing(settingCost, section.next),
			"__newindex": s.costing(hostCallCost, func(l *lua.LState) int {
				i := section.find(l.Get(2))
				if i < 0 {
					l.RaiseError("unknown setting %s.%s", name, l.Get(2))
				}
				return raise(l, write(section[i], lua51.ToString(l, l.Get(3))))
			}),
		})
	}
	s.Globals().RawSetString("config", config)
}

type section []settings.Setting

func (s section) find(name lua.LValue) int {
	return slices.IndexFunc(s, func(setting settings.Setting) bool { return shortKey(setting) == name })
}

func (s section) index(l *lua.LState) int {
	if i := s.find(l.Get(2)); i >= 0 {
		return push(l, valueOf(s[i]))
	}
	return 0
}

// next is what the pairs of initialize.lua enumerates a section with.
func (s section) next(l *lua.LState) int {
	if i := s.find(l.Get(2)) + 1; i < len(s) {
		return push(l, stringValue(string(shortKey(s[i])))) + push(l, valueOf(s[i]))
	}
	return push(l, lua.LNil)
}

func shortKey(setting settings.Setting) lua.LString {
	return lua.LString(strings.TrimPrefix(setting.Key, setting.Section()+"."))
}

func valueOf(setting settings.Setting) lua.LValue {
	switch setting.Kind {
	case settings.Number:
		n, _ := strconv.Atoi(setting.Value()) // a Number's value is always decimal
		return lua.LNumber(n)
	case settings.Switch:
		return lua.LBool(setting.Value() == "true")
	default:
		return stringValue(setting.Value())
	}
}
