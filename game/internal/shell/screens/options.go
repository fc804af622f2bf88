package screens

import (
	"fmt"
	"image"
	"slices"

	"github.com/panzer8/panzer8/game/internal/settings"
	"github.com/panzer8/panzer8/game/internal/view/ui"
)

const optionLabelWidth = 136

// ShowOptionsPage starts the Options page of the menu.
func (env *Env) ShowOptionsPage() {
	m := env.newMenu("Options")
	addDataChoice(m.addOptions(m.page))
	m.addTabLeftOf(m.actions, "Keys", env.showKeysPage)
	env.Nodes.Start(m)
}

// ShowOptions lays the options over a game, with the ways to leave it.
func (env *Env) ShowOptions() {
	p, page := env.newGameMenu("Options")
	p.addOptions(page)
	env.Nodes.Overlay(p)
}

// addOptions fills a page with the options, and returns its left column, which has room left.
func (p *panel) addOptions(page image.Rectangle) *form {
	leftArea, rightArea := halves(page)
	left, right := p.form(leftArea, optionLabelWidth), p.form(rightArea, optionLabelWidth)

	left.heading("VISUAL")
	addWindowSize(left)
	left.choice("Scale", "video.scale", numbered("Automatic", "1 x", "2 x", "3 x", "4 x", "5 x", "6 x"))
	left.choice("Frame rate", "video.maxfps", []option{{"Display's", "0"}, {"30", "30"}, {"50", "50"}, {"60", "60"}})
	left.choice("Minimap dots", "radar.unitsize", numbered("Small", "Large"))
	left.choice("Window backdrop", "interface.viewdrawbackgroundmode", numbered("Dark", "Light", "Black", "None"))
	left.check("Fullscreen (Alt+Enter)", "video.fullscreen")
	left.check("Draw all shadows", "video.shadows")
	left.check("Blend smoke", "video.blendsmoke")
	left.check("Tint tanks in team colours", "video.teamtint")
	left.check("Shake on nearby kills", "video.screenshake")

	right.heading("INTERFACE")
	right.stepper("Scroll rate", "interface.scrollrate", steps{500, 10000, 100}, withUnit("px/s"))
	right.check("Scroll at the window's edge", "interface.edgescroll")
	right.check("Health bars", "interface.show_health")
	right.check("Flags on units", "interface.show_flags")
	right.check("Names on units", "interface.show_names")
	right.check("Range and reload", "interface.show_ranges")
	right.check("Outpost labels", "interface.show_outposts")
	right.check("Hints for newcomers", "interface.hints")
	right.check("Record replays", "replay.record")
	right.take(controlHeight)

	right.heading("SOUND")
	right.check("Sound", "sound.enable")
	right.stepper("Effects volume", "sound.effectsvol", steps{0, 100, 5}, withUnit("%"))
	right.check("Music", "sound.music")
	right.stepper("Music volume", "sound.musicvol", steps{0, 100, 5}, withUnit("%"))
	return left
}

func addWindowSize(f *form) {
	sizes := []image.Point{
		{800, 600}, {1024, 768}, {1280, 720}, {1280, 1024}, {1366, 768}, {1600, 900}, {1600, 1200}, {1920, 1080}, {2560, 1440},
	}
	name := func(size image.Point) string { return fmt.Sprintf("%d x %d", size.X, size.Y) }
	current := func() image.Point { return image.Pt(f.env.Settings.Video.Width, f.env.Settings.Video.Height) }
	choice := &ui.Choice{
		Rect:  f.row("Window size"),
		Other: func() string { return name(current()) },
		Value: func() int { return slices.Index(sizes, current()) },
		OnChange: func(index int) {
			f.env.save(func(s *settings.Settings) { s.Video.Width, s.Video.Height = sizes[index].X, sizes[index].Y })
		},
	}
	for _, size := range sizes {
		choice.Options = append(choice.Options, name(size))
	}
	f.view.Add(choice)
}

// addDataChoice adds the switch between data sets. The program answers it by starting its screens anew.
func addDataChoice(f *form) {
	f.take(controlHeight)
	f.heading("ART, SOUND AND MAPS")
	choice := f.choice("Data set", "data.set", []option{{"Automatic", "auto"}, {"NetPanzer's", "netpanzer"}, {"Built-in", "builtin"}})
	store := choice.OnChange
	choice.OnChange = func(index int) {
		store(index)
		f.env.wantsOtherData = true
		f.env.Nodes.Quit()
	}
	f.note(4, func() string {
		return fmt.Sprintf("In use: %s. Automatic takes NetPanzer's data where it is installed. --data overrides this.", f.env.Data.Base())
	})
}
