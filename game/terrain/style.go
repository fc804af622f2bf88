package terrain

import (
	"io"
	"strings"

	"github.com/panzer8/panzer8/game/internal/keyfile"
)

// Style is the options of a map style, such as a desert or a winter. They change only what is drawn.
// Without any, a battle looks as in NetPanzer 0.8.
type Style struct {
	Name          string // the name of its folder
	ShortCraters  bool   // craters last 80, 120, 160 or 200 seconds instead of 2 to 5 minutes
	FadingCraters bool   // craters start at the first step of their fading instead of solid
	LightShadows  bool   // the shadows of units darken a little instead of a lot
	DarkChat      bool   // public chat is black, and the server's lines are dark blue
}

// DecodeStyle reads the .cfg file of the named style. An option is on if it is 1 or true. Unknown keys are skipped.
func DecodeStyle(r io.Reader, name string) (Style, error) {
	assignments, err := keyfile.Parse(r)
	if err != nil {
		return Style{}, err
	}
	style := Style{Name: name}
	options := map[string]*bool{
		"craters_lifetime": &style.ShortCraters, "craters_fading": &style.FadingCraters,
		"units_shadow_blending": &style.LightShadows, "chat_color_scheme": &style.DarkChat,
	}
	for _, assignment := range assignments {
		option, known := options[strings.ToLower(assignment.Key)]
		switch {
		case !known:
		case assignment.Kind == keyfile.Bool:
			*option = assignment.Text == "true"
		default:
			number, err := assignment.Int()
			if err != nil {
				return Style{}, err
			}
			*option = number == 1
		}
	}
	return style, nil
}
