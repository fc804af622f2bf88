package battle

import (
	"image"

	"github.com/panzer8/panzer8/game/internal/net/wire"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/internal/settings"
	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/gfx/sprite"
	"github.com/panzer8/panzer8/palette"
)

const barHeight = 4

// queueOverlays adds each tank's bars, frame, flag and name. They come after all tanks, so that no hull hides one.
// Bars, flags and names never overlap: in a crowd the more important ones take the room first.
func (b *Battle) queueOverlays(list *gfx.DrawList, view sprite.View) {
	show, tanks, distant := &b.config.Settings.Interface, b.frame.tanks, b.frame.zoom.distant()
	b.room.reset(view.Area.Size())
	b.frame.tags = b.frame.tags[:0]
	for i := range tanks {
		if tank := &tanks[i]; tank.pointed {
			b.placeTag(tank)
		}
	}
	b.queueStates(list)
	for i := range tanks {
		if tank := &tanks[i]; !tank.pointed && (show.ShowNames || show.ShowFlags && distant) {
			b.placeTag(tank)
		}
	}
	if show.ShowFlags && !distant {
		b.queueFlags(list)
	}
	b.queueTags(list)
}

// queueStates adds what tells how each tank is doing, and whether it is selected.
func (b *Battle) queueStates(list *gfx.DrawList) {
	show, tanks, distant := &b.config.Settings.Interface, b.frame.tanks, b.frame.zoom.distant()
	for i := range tanks {
		tank := &tanks[i]
		if distant && show.ShowFlags {
			b.queuePip(list, tank)
		}
		telling := !distant || tank.HitPoints < tank.MaxHitPoints // from afar, full bars would hide the army
		if tank.pointed || (show.ShowHealth || tank.selected) && telling {
			b.queueHealth(list, tank)
		}
	}
	for i := range tanks {
		tank := &tanks[i]
		if tank.selected {
			b.queueSelection(list, tank.box)
			if show.ShowRanges && !distant {
				b.queueReload(list, tank)
			}
		}
		if distant {
			b.room.take(tank.box) // a tag would hide several tanks
		}
	}
}

// queuePip marks a distant tank with its owner's colour, in place of a flag.
func (b *Battle) queuePip(list *gfx.DrawList, tank *visibleTank) {
	const side = 4
	pip := image.Rect(0, 0, side, side).Add(tank.centre.Sub(image.Pt(side/2, side/2)))
	list.FillRect(pip.Add(image.Pt(1, 1)), b.colors.Named.Black)
	list.FillRect(pip, b.liveries[tank.Owner].color)
}

func (b *Battle) queueHealth(list *gfx.DrawList, tank *visibleTank) {
	color := b.colors.Named.Green
	switch percent := 100 * tank.HitPoints / tank.MaxHitPoints; {
	case percent < 30:
		color = b.colors.Named.Red
	case percent < 60:
		color = b.colors.Named.Yellow
	}
	top := tank.box.Max.Y - barHeight - 1
	if b.frame.zoom.distant() {
		top += barHeight // or it would hide the tank
	}
	b.queueBar(list, tank.box, top, tank.HitPoints, tank.MaxHitPoints, color)
}

// queueReload adds a bar under the health bar that fills while the gun loads.
func (b *Battle) queueReload(list *gfx.DrawList, tank *visibleTank) {
	if now := b.frame.world.Tick; now < tank.LoadedAt() {
		b.queueBar(list, tank.box, tank.box.Max.Y+2, int(now-tank.FiredAt), int(tank.LoadedAt()-tank.FiredAt), b.colors.Named.Gray192)
	}
}

// queueBar adds a bar across a box, if there is room. Even an empty one keeps a pixel.
func (b *Battle) queueBar(list *gfx.DrawList, box image.Rectangle, top, part, whole int, color palette.Index) {
	backing, found := b.room.claimNear(image.Rect(box.Min.X+1, top, box.Max.X-1, top+barHeight))
	if !found {
		return
	}
	bar := backing.Inset(1)
	bar.Max.X = bar.Min.X + 1 + (bar.Dx()-1)*max(part, 0)/max(whole, 1)
	list.LookupRect(backing, b.colors.Tables.DarkGray)
	list.FillRect(bar, color)
}

// queueSelection draws the frame two pixels thick: NetPanzer's single blue pixel is hard to see on grass.
func (b *Battle) queueSelection(list *gfx.DrawList, box image.Rectangle) {
	look, arm := &b.config.Settings.Interface, max(b.frame.zoom.Scale(7), 2)
	color := b.chosenColor(look.SelectionColor)
	for grown := range 2 {
		if look.SelectionMode == settings.SelectionRectangle {
			list.OutlineRect(box.Inset(-grown), color)
		} else {
			list.BoxCorners(box.Inset(-grown), arm+grown, color)
		}
	}
}

// flagArea returns where a tank's flag belongs.
func (t *visibleTank) flagArea() image.Rectangle {
	return image.Rect(0, -wire.FlagHeight-1, wire.FlagWidth, -1).Add(t.box.Min)
}

// queueFlags adds the flags of the tanks that have no tag.
func (b *Battle) queueFlags(list *gfx.DrawList) {
	for i := range b.frame.tanks {
		if tank := &b.frame.tanks[i]; !tank.tagged {
			if area, found := b.room.claimNear(tank.flagArea()); found {
				list.Solid(b.liveries[tank.Owner].flag.Picture(), area.Min)
			}
		}
	}
}

// tag is a flag and a name that have found room on the screen. The area of one that is not shown is empty.
type tag struct {
	owner      rules.PlayerID
	flag, name image.Rectangle
	group      image.Rectangle // a tank of the owner's in here needs no tag
}

// placeTag shows a tank's owner unless that would repeat a tag nearby: a name on every tank of a group is unreadable.
func (b *Battle) placeTag(tank *visibleTank) {
	const groupReach = 150
	for i := len(b.frame.tags) - 1; i >= 0; i-- { // the latest are the likeliest neighbours
		if other := &b.frame.tags[i]; other.owner == tank.Owner && tank.centre.In(other.group) {
			return
		}
	}
	show, placed := &b.config.Settings.Interface, tag{owner: tank.Owner}
	if show.ShowFlags {
		placed.flag = tank.flagArea()
	}
	if show.ShowNames || tank.pointed {
		size := b.liveries[tank.Owner].name.Picture().Size()
		placed.name = image.Rectangle{Max: size}.Add(tank.box.Min.Add(image.Pt(wire.FlagWidth+2, -12)))
	}
	area := placed.flag.Union(placed.name)
	if tank.tagged = b.room.claim(area); tank.tagged {
		reach := max(b.frame.zoom, NormalZoom).Scale(groupReach)
		placed.group = image.Rectangle{Min: tank.centre, Max: tank.centre}.Inset(-reach)
		placed.group.Min.X, placed.group.Max.X = placed.group.Min.X-placed.name.Dx(), placed.group.Max.X+placed.name.Dx()
		b.frame.tags = append(b.frame.tags, placed)
	}
}

func (b *Battle) queueTags(list *gfx.DrawList) {
	for _, placed := range b.frame.tags {
		worn := b.liveries[placed.owner]
		if !placed.flag.Empty() {
			list.Solid(worn.flag.Picture(), placed.flag.Min)
		}
		if !placed.name.Empty() {
			list.Solid(worn.name.Picture(), placed.name.Min)
		}
	}
}
