package hud

import (
	"image"
	"strconv"
	"time"

	"github.com/panzer8/panzer8/game/internal/view/ui"
)

// pingBar is a second strip below the info bar, with the times that a message and its answer take.
type pingBar struct {
	hud  *HUD
	view *ui.View
	bar  ui.InfoBar
}

func (h *HUD) newPingBar() *pingBar {
	const width = len("999 ms")
	b := &pingBar{hud: h, bar: ui.InfoBar{Items: []ui.InfoItem{
		{Name: "client ping", Width: width}, {Name: "mean", Width: width}, {Name: "server ping", Width: width}, {Name: "mean"},
	}}}
	b.view = h.desktop.Add(&ui.View{Name: "ping bar", Ghost: true, Place: func(screen image.Point) image.Rectangle {
		return ui.Rect(0, ui.InfoBarHeight, screen.X, ui.InfoBarHeight)
	}})
	b.view.Add(&b.bar)
	return b
}

func (b *pingBar) update() {
	ping := &b.hud.world.Ping
	for i, span := range [...]time.Duration{ping.Client, ping.MeanClient, ping.Server, ping.MeanServer} {
		item := &b.bar.Items[i]
		if item.Value = append(item.Value[:0], "n/a"...); ping.Known {
			item.Value = append(strconv.AppendInt(item.Value[:0], span.Round(time.Millisecond).Milliseconds(), 10), " ms"...)
		}
	}
}
