package hud

import (
	"fmt"
	"image"
	"slices"

	"github.com/panzer8/panzer8/game/data"
	"github.com/panzer8/panzer8/game/internal/net/wire"
	"github.com/panzer8/panzer8/game/internal/player/client"
	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/internal/settings"
	"github.com/panzer8/panzer8/game/internal/view/ui"
	"github.com/panzer8/panzer8/game/unit"
	"github.com/panzer8/panzer8/gfx"
)

// OwnFlag returns the flag that the player chose last. If the data has none of that name, it is a red one marked P8.
func OwnFlag(set *data.Set, settings *settings.Settings, theme *ui.Theme) wire.Flag {
	picture, err := set.Flag(settings.Player.Flag)
	if err != nil {
		picture = gfx.NewSurface(wire.FlagWidth, wire.FlagHeight)
		picture.Fill(theme.Colors.Red)
		theme.Font.DrawCentered(picture, picture.Bounds().Add(image.Pt(1, 0)), "P8", theme.Colors.White)
	}
	return client.FlagOf(picture)
}

func drawFlag(dst *gfx.Surface, at image.Point, flag *wire.Flag) {
	for i, index := range flag {
		dst.Set(at.X+i%wire.FlagWidth, at.Y+i/wire.FlagWidth, index)
	}
}

const (
	flagColumns, flagRows = 16, 12 // on one page
	flagPitchX            = 28
	flagPitchY            = 22
	flagMargin            = 14
	flagGridTop           = 48
	paintsHeading         = 20
	tallestPicker         = 530
)

// flagPicker is the grid of flags, below that of unit styles while they are open to choice. It opens by itself when the server waits for one.
type flagPicker struct {
	hud       *HUD
	view      *ui.View
	asked     bool
	changedAt unit.Tick
}

func (h *HUD) newFlagPicker() *flagPicker {
	p := &flagPicker{hud: h, changedAt: world.Never}
	p.view = h.desktop.Add(&ui.View{Name: "flags", Title: "Choose a flag", Framed: true, Movable: true, Keyboard: true})
	p.view.OnEsc, p.view.OnEnter = p.keep, p.keep
	return p
}

// awaited reports whether the player has no units until a flag is chosen.
func (p *flagPicker) awaited() bool {
	me, client := p.hud.me(), p.hud.config.Client
	return me != nil && me.Status == wire.ChoosingFlag && client != nil && client.HoldsFlagBack()
}

func (p *flagPicker) update() {
	if !p.asked && p.hud.world.Phase != world.Joining && p.awaited() {
		p.asked = true
		switch {
		case p.hud.config.Spectator:
			p.hud.Print(fmt.Sprintf("You are watching. Press %s and pick a flag to play.", p.hud.settings.Keys.Flag))
		case p.hud.settings.Player.Flag == "":
			p.open(0)
		default:
			p.keep()
		}
	}
}

func (p *flagPicker) toggle() {
	w := p.hud.world
	wait := p.changedAt + unit.Tick(w.Setup.FlagTime)*60*unit.Second - w.Tick
	switch {
	case p.view.Visible():
		p.keep()
	case wait > 0:
		p.hud.Print(fmt.Sprintf("You can change your flag again in %s.", clock(wait)))
	default:
		p.open(0)
	}
}

func (p *flagPicker) open(page int) {
	paints, paintsHeight := p.hud.paintGrid(), 0
	if p.hud.config.Client.MayChooseStyle() {
		paintsHeight = paints.Height() + paintsHeading
	}
	rows := min(flagRows, (tallestPicker-flagGridTop-paintsHeight-flagMargin)/flagPitchY)
	pages := slices.Collect(slices.Chunk(p.hud.config.Data.FlagNames(), flagColumns*max(rows, 1)))
	if len(pages) == 0 {
		p.keep()
		return
	}
	page %= len(pages)
	width := flagColumns*flagPitchX + 2*flagMargin
	rows = (len(pages[0]) + flagColumns - 1) / flagColumns
	p.view.Place = ui.Centered(width, paintsHeight+flagGridTop+rows*flagPitchY+flagMargin)
	p.view.Clear()
	header := ui.Rect(flagMargin, paintsHeight+ui.TitleHeight+8, width-2*flagMargin, 18)
	p.view.Add(&ui.Canvas{Rect: header, Paint: p.paintHeader})
	for i, name := range pages[page] {
		cell := ui.Rect(i%flagColumns*flagPitchX, i/flagColumns*flagPitchY, flagPitchX-2, flagPitchY-2)
		p.addFlag(name, cell.Add(image.Pt(flagMargin, paintsHeight+flagGridTop)))
	}
	if paintsHeight > 0 {
		heading := ui.Rect(flagMargin, ui.TitleHeight+4, header.Dx(), paintsHeading)
		p.view.Add(&ui.Label{Rect: heading, Text: "First choose the paint of your tanks.", Color: p.hud.theme.Accent})
		paints.AddTo(p.view, image.Pt(flagMargin, heading.Max.Y))
	}
	if len(pages) > 1 {
		header.Min.X = header.Max.X - 64
		p.view.Add(&ui.Button{Rect: header, Text: "More", OnClick: func() { p.open(page + 1) }})
	}
	p.view.Show()
}

func (p *flagPicker) addFlag(name string, area image.Rectangle) {
	picture, err := p.hud.config.Data.Flag(name)
	if err != nil {
		p.hud.config.Log.Warn("going on without a flag", "error", err)
		return
	}
	p.view.Add(&ui.Button{
		Rect: area, Pictures: []*gfx.Surface{picture}, Selected: name == p.hud.settings.Player.Flag,
		OnClick: func() {
			p.hud.save(func(s *settings.Settings) { s.Player.Flag = name })
			p.hud.config.Client.SetFlag(client.FlagOf(picture))
			p.changedAt = p.hud.world.Tick
			p.view.Hide()
		},
	})
}

// keep closes the picker and leaves the flag as it is. A server that waits for a flag gets the remembered one, or a plain one.
func (p *flagPicker) keep() {
	p.view.Hide()
	if p.awaited() && !p.hud.config.Spectator {
		p.hud.config.Client.SetFlag(OwnFlag(p.hud.config.Data, p.hud.settings, p.hud.theme))
	}
}

func (p *flagPicker) paintHeader(dst *gfx.Surface, _ ui.State) {
	theme, me := p.hud.theme, p.hud.me()
	if me == nil || p.awaited() {
		theme.Write(dst, dst.Bounds(), "Click a flag to start playing.", ui.Left, theme.Accent)
		return
	}
	const label = "Current: "
	theme.Write(dst, dst.Bounds(), label, ui.Left, theme.Ink)
	drawFlag(dst, image.Pt(theme.Font.Width(label), 2), &me.Flag)
}
