package battle

import (
	"fmt"
	"image"

	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/unit"
	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/gfx/sprite"
	"github.com/panzer8/panzer8/palette"
)

// outpostNews is all that an outpost's label says.
type outpostNews struct {
	name, owner    string // the owner is empty if there is none
	mine           bool
	unit, portrait string // empty unless the outpost is known to build something
	secondsLeft    int
	brief          bool          // one line, for a distant view
	color          palette.Index // the owner's
}

type outpostLabel = sprite.Cached[outpostNews]

func (b *Battle) queueOutpostLabels(list *gfx.DrawList, view sprite.View) {
	w := b.frame.world
	if !b.config.Settings.Interface.ShowOutposts {
		return
	}
	for len(b.labels) < len(w.Outposts) {
		b.labels = append(b.labels, &outpostLabel{Paint: b.paintLabel})
	}
	for i := range w.Outposts {
		outpost, label := &w.Outposts[i], b.labels[i]
		compound := b.frame.zoom.areaOnGrid(outpost.Compound())
		if !compound.Overlaps(view.Area) {
			continue
		}
		news := newsOf(w, outpost)
		news.brief, news.color = b.frame.zoom.distant(), ColorOf(b.colors.Named, w, outpost.Owner)
		label.Set(news)
		// The label slides along the north wall to stay on screen.
		size := label.Picture().Size()
		label.Corner = image.Pt(min(max(compound.Min.X, view.Area.Min.X), compound.Max.X-size.X), compound.Min.Y)
		if news.brief {
			label.Corner.Y -= size.Y // outside the wall, since it is wide for so small a compound
		}
		for label.Corner.Y+2*size.Y < compound.Max.Y && b.hidden(image.Rectangle{Max: size}.Add(view.ToScreen(label.Corner))) {
			label.Corner.Y += size.Y / 2 // out from under a window, as far as the compound reaches
		}
		panel := image.Rectangle{Max: size}.Add(view.ToScreen(label.Corner))
		list.LookupRect(panel, b.colors.Tables.DarkGray)
		label.Queue(list, view)
	}
}

// hidden reports whether a panel lies over either end of an area's top edge.
func (b *Battle) hidden(area image.Rectangle) bool {
	return b.Covered != nil && (b.Covered(area.Min) || b.Covered(image.Pt(area.Max.X-1, area.Min.Y)))
}

func newsOf(w *world.World, outpost *world.Outpost) outpostNews {
	news := outpostNews{name: outpost.Name}
	if owner := w.Player(outpost.Owner); owner != nil {
		news.owner, news.mine = owner.Name, outpost.Owner == w.Me
	}
	if outpost.Producing {
		profile := &w.Profiles[outpost.Type]
		news.unit, news.portrait = profile.Name, profile.Portrait
		news.secondsLeft = int((w.BuildTimeLeft(outpost) + unit.Second - 1) / unit.Second)
	}
	return news
}

func (news outpostNews) lines() []string {
	lines := []string{"Owner:   nobody", "Outpost: " + news.name}
	if news.owner != "" {
		lines[0] = "Owner:   " + news.owner
	}
	switch {
	case news.unit != "":
		return append(lines, "Builds:  "+news.unit, fmt.Sprintf("Next in: %d:%02d", news.secondsLeft/60, news.secondsLeft%60))
	case news.mine:
		return append(lines, "Production off")
	}
	return lines
}

// paintBriefLabel gives the owner's colour, the outpost's name and what it builds.
func (b *Battle) paintBriefLabel(news outpostNews) *gfx.Surface {
	const padding, swatch, longestLine = 2, 8, 26 * 8
	line := news.name
	if news.unit != "" {
		line += ": " + news.unit
	}
	line = b.font.Fit(line, longestLine)
	size := b.font.Measure(line)
	label := gfx.NewSurface(swatch+size.X+4*padding, size.Y+2*padding)
	label.FillRect(image.Rect(padding, padding, padding+swatch, padding+size.Y), news.color)
	b.font.Draw(label, image.Pt(swatch+3*padding, padding), line, b.colors.Named.White)
	return label
}

func (b *Battle) paintLabel(news outpostNews) *gfx.Surface {
	if news.brief {
		return b.paintBriefLabel(news)
	}
	const padding, lineHeight, longestLine = 4, 16, 40 * 8
	lines, textWidth := news.lines(), 0
	for i := range lines {
		lines[i] = b.font.Fit(lines[i], longestLine)
		textWidth = max(textWidth, b.font.Width(lines[i]))
	}
	// A missing portrait is left out quietly: the production view has named it in the log.
	portrait, err := b.config.Data.Picture(news.portrait)
	if err != nil {
		portrait = new(gfx.Surface)
	}
	height := len(lines) * lineHeight
	textLeft := padding + min(portrait.Width(), height) + min(portrait.Width(), padding)
	label := gfx.NewSurface(textLeft+textWidth+padding, height)
	label.Sub(image.Rect(0, 0, textLeft-padding, height)).Blit(portrait, image.Pt(padding, (height-portrait.Height())/2))
	for i, line := range lines {
		color := b.colors.Named.White
		if i == 0 {
			color = b.colors.Named.Cyan
		}
		b.font.Draw(label, image.Pt(textLeft, padding+i*lineHeight), line, color)
	}
	return label
}
