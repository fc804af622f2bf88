package hud

import (
	"image"
	"runtime"
	"strconv"
	"time"

	"github.com/panzer8/panzer8/game/internal/settings"
	"github.com/panzer8/panzer8/game/internal/view/ui"
	"github.com/panzer8/panzer8/gfx"
)

// Counter is a line of a developer's view.
type Counter struct {
	Name  string
	Value int
}

const (
	counterWidth   = 260
	counterMargin  = 8
	counterPitch   = 12
	counterRefresh = time.Second / 4
)

// counterView is a window of counters, below any switches that it has.
type counterView struct {
	hud      *HUD
	view     *ui.View
	canvas   ui.Canvas
	own      func() []Counter
	more     func() []Counter // may be nil
	counters []Counter
	nextRead time.Duration
}

func (h *HUD) newCounterView(title string, left int, own, more func() []Counter) *counterView {
	c := &counterView{hud: h, own: own, more: more}
	c.canvas = ui.Canvas{Rect: ui.Rect(counterMargin, ui.TitleHeight+4, counterWidth-2*counterMargin, 0), Paint: c.paint}
	c.view = h.desktop.Add(&ui.View{Name: title, Title: title, Framed: true, Movable: true, Bounds: ui.Rect(left, 210, counterWidth, 0)})
	c.view.Add(&c.canvas)
	return c
}

func (h *HUD) newGameCounters() *counterView {
	return h.newCounterView("Counters", 260, func() []Counter {
		w := h.world
		moving := 0
		for i := range w.Units {
			if !w.Units[i].Resting() {
				moving++
			}
		}
		return []Counter{
			{"Tick", int(w.Tick)},
			{"Players", len(w.Ranking(nil))},
			{"Units", len(w.Units)},
			{"Units moving", moving},
			{"Projectiles", len(w.Shots)},
			{"Power-ups", len(w.PowerUps)},
		}
	}, h.config.Counters)
}

func (h *HUD) newMemoryCounters() *counterView {
	c := h.newCounterView("Memory and particles", 530, memoryCounters, h.config.Particles)
	c.addSwitch("Draw all shadows", func(s *settings.Settings) *bool { return &s.Video.Shadows })
	c.addSwitch("Blend smoke", func(s *settings.Settings) *bool { return &s.Video.BlendSmoke })
	return c
}

func memoryCounters() []Counter {
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	return []Counter{
		{"Heap in use, KB", int(memory.HeapAlloc >> 10)},
		{"From the system, KB", int(memory.Sys >> 10)},
		{"Allocations", int(memory.Mallocs)},
		{"Collections", int(memory.NumGC)},
		{"Goroutines", runtime.NumGoroutine()},
	}
}

func (c *counterView) addSwitch(text string, setting func(*settings.Settings) *bool) {
	const height = 16
	area := c.canvas.Rect
	area.Max.Y = area.Min.Y + height
	c.canvas.Rect = c.canvas.Rect.Add(image.Pt(0, height+2))
	c.view.Add(&ui.CheckBox{
		Rect: area, Text: text,
		Value:    func() bool { return *setting(c.hud.settings) },
		OnChange: func(on bool) { c.hud.save(func(s *settings.Settings) { *setting(s) = on }) },
	})
}

func (c *counterView) update() {
	if !c.view.Visible() || c.hud.now < c.nextRead {
		return
	}
	c.nextRead = c.hud.now + counterRefresh
	c.counters = c.own()
	if c.more != nil {
		c.counters = append(c.counters, c.more()...)
	}
	c.canvas.Rect.Max.Y = c.canvas.Rect.Min.Y + len(c.counters)*counterPitch
	c.view.Bounds.Max.Y = c.view.Bounds.Min.Y + c.canvas.Rect.Max.Y + counterMargin
}

func (c *counterView) paint(dst *gfx.Surface, _ ui.State) {
	theme := c.hud.theme
	for i, counter := range c.counters {
		row := ui.Rect(0, i*counterPitch, dst.Width(), counterPitch)
		theme.Write(dst, row, counter.Name, ui.Left, theme.Caption)
		theme.Write(dst, row, strconv.Itoa(counter.Value), ui.Right, theme.Ink)
	}
}
