package console_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/panzer8/panzer8/game/internal/console"
	"github.com/panzer8/panzer8/game/internal/settings"
)

func serverConsole() *console.Console {
	c := console.New(settings.Defaults(), "game", "server")
	c.Add(console.Command{
		Name: "map", Args: "NAME", Help: "Change the map",
		Suggest: func() []string { return []string{"Two clans", "Two Villages", "Open War"} },
		Run: func(caller console.Caller, name string) error {
			if name == "" {
				return console.ErrUsage
			}
			caller.Printf("going to %s", name)
			return nil
		},
	})
	return c
}

func TestConsoleSession(t *testing.T) {
	c := serverConsole()
	for _, step := range []struct{ line, want string }{
		{"  ", ""},
		{"/MAP  Open War ", "going to Open War"},
		{"map", "usage: map NAME"},
		{"mpa", `unknown command "mpa"; did you mean map?`},
		{"maxunits 5", `unknown command "maxunits"; did you mean game.maxunits?`},
		{"help map", "map NAME: Change the map"},
		{"game.maxunits", "game.maxunits = 288"},
		{"game.maxunits 500", "game.maxunits = 500"},
		{"set game.maxunits=0", `game.maxunits must be 1 to 65535, not "0"`},
		{"reset game.maxunits", "game.maxunits = 288"},
		{`server.motd = ""`, `server.motd = ""`},
		{"game.gamepass sesame", "game.gamepass = (hidden)"},
		{"settings pass", "game.adminpass = \"\"\ngame.gamepass = (hidden)"},
		{"video.width 900", "video.width is not a setting of this console"},
		{"help game.fraglimit", "game.fraglimit = 300\nKills that win a frag limit game\nAllowed: 1 to 32767. Default: 300"},
		{"listcommands", "help, listcommands, map, reset, set, settings"},
	} {
		var answer []string
		caller := console.Caller{Print: func(line string) { answer = append(answer, line) }}
		if err := c.Run(caller, step.line); err != nil {
			caller.Print(err.Error())
		}
		assert.Equal(t, step.want, strings.Join(answer, "\n"), step.line)
	}
}

func TestCompletion(t *testing.T) {
	for _, test := range []struct {
		line, want string
		options    []string
	}{
		{"/ma", "/map ", nil},
		{"map t", "map Two ", []string{"Two clans", "Two Villages"}},
		{"map two v", "map Two Villages", nil},
		{"game.max", "game.max", []string{"game.maxplayers", "game.maxunits"}},
		{"game.gametype fragl", "game.gametype fraglimit", nil},
		{"help server.po", "help server.port", nil},
		{"video", "video", nil},
	} {
		completed, options := serverConsole().Complete(test.line)
		assert.Equal(t, test.want, completed)
		assert.Equal(t, test.options, options)
	}
}
