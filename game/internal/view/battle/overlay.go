package battle

import (
	"image"

	"github.com/panzer8/panzer8/game/internal/net/wire"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/internal/settings"
	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/gfx/sprite"
)

// queueOverlays adds each tank's bars, frame, flag and name. They come after all tanks, so that no hull hides one.
func (b *Battle) queueOverlays(list *gfx.DrawList, _ sprite.View) {
	w, show := b.frame.world, &b.config.Settings.Interface
	b.dressPlayers(w)
	b.frame.names = b.frame.names[:0]
	for i := range b.frame.tanks {
		tank := &b.frame.tanks[i]
		box := image.Rectangle{Min: tank.centre, Max: tank.centre}.Inset(-w.Profiles[tank.Type].BoxSize / 2)
		if show.ShowHealth || tank.selected || tank.pointed {
			b.queueHealth(list, box, tank)
		}
		if tank.selected {
			b.queueSelection(list, box)
			if show.ShowRanges {
				b.queueReload(list, box, tank)
			}
		}
		if show.ShowFlags {
			list.Solid(b.liveries[tank.Owner].flag.Picture(), box.Min.Sub(image.Pt(0, wire.FlagHeight+1)))
		}
		if show.ShowNames || tank.pointed {
			b.placeName(tank, box.Min.Add(image.Pt(wire.FlagWidth+2, -12)))
		}
	}
	for _, tag := range b.frame.names {
		list.Solid(b.liveries[tag.owner].name.Picture(), tag.area.Min)
	}
}

func (b *Battle) queueHealth(list *gfx.DrawList, box image.Rectangle, tank *visibleTank) {
	color := b.colors.Named.Green
	switch percent := 100 * tank.HitPoints / tank.MaxHitPoints; {
	case percent < 30:
		color = b.colors.Named.Red
	case percent < 60:
		color = b.colors.Named.Yellow
	}
	backing := image.Rect(box.Min.X+1, box.Max.Y-5, box.Max.X-1, box.Max.Y-1)
	list.LookupRect(backing, b.colors.Tables.DarkGray)
	list.FillRect(barIn(backing, tank.HitPoints, tank.MaxHitPoints), color)
}

// queueReload adds a bar under the health bar that fills while the gun loads.
func (b *Battle) queueReload(list *gfx.DrawList, box image.Rectangle, tank *visibleTank) {
	if now := b.frame.world.Tick; now < tank.LoadedAt() {
		backing := image.Rect(box.Min.X+1, box.Max.Y+2, box.Max.X-1, box.Max.Y+6)
		list.LookupRect(backing, b.colors.Tables.DarkGray)
		list.FillRect(barIn(backing, int(now-tank.FiredAt), int(tank.LoadedAt()-tank.FiredAt)), b.colors.Named.Gray192)
	}
}

// barIn returns the filled part of a bar. Even an empty one keeps a pixel.
func barIn(backing image.Rectangle, part, whole int) image.Rectangle {
	bar := backing.Inset(1)
	bar.Max.X = bar.Min.X + 1 + (bar.Dx()-1)*max(part, 0)/max(whole, 1)
	return bar
}

// queueSelection draws the frame two pixels thick: NetPanzer's single blue pixel is hard to see on grass.
func (b *Battle) queueSelection(list *gfx.DrawList, box image.Rectangle) {
	const arm = 7
	look := &b.config.Settings.Interface
	color := b.chosenColor(look.SelectionColor)
	for grown := range 2 {
		if look.SelectionMode == settings.SelectionRectangle {
			list.OutlineRect(box.Inset(-grown), color)
		} else {
			list.BoxCorners(box.Inset(-grown), arm+grown, color)
		}
	}
}

// nameTag is a name that has found room on the screen.
type nameTag struct {
	owner rules.PlayerID
	area  image.Rectangle
}

// placeName shows a name unless it would overlap another, or repeat one nearby: a name on every tank of a group is unreadable.
func (b *Battle) placeName(tank *visibleTank, at image.Point) {
	const groupReach = 130
	area := image.Rectangle{Min: at, Max: at.Add(b.liveries[tank.Owner].name.Picture().Size())}
	for _, other := range b.frame.names {
		if other.area.Overlaps(area) || other.owner == tank.Owner && !tank.pointed && other.area.Overlaps(area.Inset(-groupReach)) {
			return
		}
	}
	b.frame.names = append(b.frame.names, nameTag{tank.Owner, area})
}
