package menus

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/panzer8/panzer8/game/data"
	"github.com/panzer8/panzer8/game/internal/shell/kit"
	"github.com/panzer8/panzer8/game/internal/view/ui"
	"github.com/panzer8/panzer8/gfx"
)

// mapChooser is a list of the maps beside the thumbnail and the facts of the selected one.
type mapChooser struct {
	env       *kit.Env
	list      *ui.List
	info      data.MapInfo // zero if the map cannot be read
	thumbnail *gfx.Surface
	facts     *ui.Label
}

const thumbnailSide = 144

// addMapChooser fills an area at least 144 high and 600 wide, and selects the map named current.
func (p *page) addMapChooser(area image.Rectangle, current string, onChange func(name string)) *mapChooser {
	listArea, right := kit.Halves(area)
	picture := ui.Rect(right.Min.X, right.Min.Y, thumbnailSide, thumbnailSide)
	right.Min.X = picture.Max.X + kit.PaperMargin
	c := &mapChooser{env: p.Env, list: &ui.List{Rect: listArea}, facts: &ui.Label{Rect: right}}

	names := p.menus.Data.MapNames()
	c.list.SetItems(names)
	c.list.Select(slices.IndexFunc(names, func(name string) bool { return strings.EqualFold(name, current) }))
	c.list.OnSelect = func(index int) {
		c.describe(names[index])
		onChange(names[index])
	}
	c.describe(current)
	p.View.Add(c.list, &ui.Canvas{Rect: picture, Paint: c.paintThumbnail}, c.facts)
	return c
}

func (c *mapChooser) describe(name string) {
	info, err := c.env.Data.MapInfo(name)
	if err != nil {
		c.info, c.thumbnail, c.facts.Text = data.MapInfo{}, nil, kit.Sentence(err.Error())
		return
	}
	longest := max(info.Width, info.Height)
	c.info = info
	c.thumbnail = c.env.InMenuColors(info.Thumbnail.Scaled(thumbnailSide*info.Width/longest, thumbnailSide*info.Height/longest))
	c.facts.Text = fmt.Sprintf("%s\n\n%d x %d tiles\n%s\n%s",
		info.Name, info.Width, info.Height, kit.Count(info.Outposts, "outpost"), kit.Count(info.Spawns, "spawn point"))
}

func (c *mapChooser) paintThumbnail(dst *gfx.Surface, _ ui.State) {
	dst.Fill(c.env.MenuTheme.Colors.Black)
	if c.thumbnail != nil {
		dst.Blit(c.thumbnail, dst.Size().Sub(c.thumbnail.Size()).Div(2))
	}
}
