package menus

import (
	"fmt"
	"image"
	"slices"

	"github.com/panzer8/panzer8/game/internal/settings"
	"github.com/panzer8/panzer8/game/internal/shell/kit"
	"github.com/panzer8/panzer8/game/internal/view/ui"
	"github.com/panzer8/panzer8/game/terrain"
)

const optionLabelWidth = 136

// ShowOptions starts the Options page of the menu.
func (m *Menus) ShowOptions() {
	p := m.newPage("Options")
	left := addOptions(p.Panel, p.area)
	keys := p.AddTabLeftOf(p.actions, "Keys", m.showKeys)
	if !m.InBrowser() { // a page has only the data that it came with
		m.addDataChoice(left)
		p.AddTabLeftOf(keys.Rect.Min.Sub(image.Pt(1, 0)), "Mods", m.showMods)
	}
	m.Nodes.Start(p)
}

// addOptions fills a page with the options, and returns its left column, which has room left.
func addOptions(p *kit.Panel, area image.Rectangle) *form {
	leftArea, rightArea := kit.Halves(area)
	left, right := newForm(p, leftArea, optionLabelWidth), newForm(p, rightArea, optionLabelWidth)

	left.Heading("VISUAL")
	if !p.Env.InBrowser() {
		addWindowSize(left)
	}
	left.choice("Scale", "video.scale", numbered("Automatic", "1 x", "2 x", "3 x", "4 x", "5 x", "6 x"))
	left.choice("Scaling", "video.scaling", []option{
		{"Whole steps", settings.ScaleWhole}, {"Fit the window", settings.ScaleFit}, {"Fill the window", settings.ScaleFill},
	})
	left.choice("Frame rate", "video.maxfps", []option{{"Display's", "0"}, {"30", "30"}, {"50", "50"}, {"60", "60"}})
	left.choice("Minimap dots", "radar.unitsize", numbered("Small", "Large"))
	left.choice("Window backdrop", "interface.viewdrawbackgroundmode", numbered("Dark", "Light", "Black", "None"))
	left.Check("Fullscreen (Alt+Enter)", "video.fullscreen")
	left.Check("Draw all shadows", "video.shadows")
	left.Check("Blend smoke", "video.blendsmoke")
	left.Check("Tint tanks in team colours", "video.teamtint")
	left.Check("Shake on nearby kills", "video.screenshake")

	right.Heading("INTERFACE")
	right.stepper("Scroll rate", "interface.scrollrate", steps{500, 10000, 100}, func(pixels int) string {
		return fmt.Sprint(pixels/terrain.TileSize, " tiles/s")
	})
	right.Check("Scroll at the window's edge", "interface.edgescroll")
	right.Check("Left selects, right orders", "interface.right_click_orders")
	right.Check("Command panel", "interface.show_panel")
	right.Check("Health bars", "interface.show_health")
	right.Check("Flags on units", "interface.show_flags")
	right.Check("Names on units", "interface.show_names")
	right.Check("Range and reload", "interface.show_ranges")
	right.Check("Outpost labels", "interface.show_outposts")
	right.Check("Hints for newcomers", "interface.hints")
	right.Check("Record replays", "replay.record")
	right.Take(kit.ControlHeight)

	right.Heading("SOUND")
	right.Check("Sound", "sound.enable")
	right.stepper("Effects volume", "sound.effectsvol", steps{0, 100, 5}, withUnit("%"))
	right.Check("Music", "sound.music")
	right.stepper("Music volume", "sound.musicvol", steps{0, 100, 5}, withUnit("%"))
	return left
}

func addWindowSize(f *form) {
	sizes := []image.Point{
		{800, 600}, {1024, 768}, {1280, 720}, {1280, 1024}, {1366, 768}, {1600, 900}, {1600, 1200}, {1920, 1080}, {2560, 1440},
	}
	name := func(size image.Point) string { return fmt.Sprintf("%d x %d", size.X, size.Y) }
	current := func() image.Point { return image.Pt(f.Env.Settings.Video.Width, f.Env.Settings.Video.Height) }
	choice := &ui.Choice{
		Rect:  f.Row("Window size"),
		Other: func() string { return name(current()) },
		Value: func() int { return slices.Index(sizes, current()) },
		OnChange: func(index int) {
			f.Env.Save(func(s *settings.Settings) { s.Video.Width, s.Video.Height = sizes[index].X, sizes[index].Y })
		},
	}
	for _, size := range sizes {
		choice.Options = append(choice.Options, name(size))
	}
	f.View.Add(choice)
}

// addDataChoice adds the switch between data sets.
func (m *Menus) addDataChoice(f *form) {
	f.Take(kit.ControlHeight)
	f.Heading("ART, SOUND AND MAPS")
	choice := f.choice("Data set", "data.set", []option{
		{"Automatic", "auto"}, {"NetPanzer 0.8", "netpanzer"}, {"NetPanzer 0.9", "netpanzer-0.9"}, {"Built-in", "builtin"},
	})
	store := choice.OnChange
	choice.OnChange = func(index int) {
		store(index)
		m.Launcher.ChangeData((*Menus).ShowOptions)
	}
	f.Note(4, func() string {
		return fmt.Sprintf("In use: %s. Automatic takes NetPanzer's data where it is installed. --data overrides this.", f.Env.Data.Base())
	})
}
