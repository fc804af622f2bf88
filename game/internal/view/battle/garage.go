package battle

import (
	"slices"

	"github.com/panzer8/panzer8/game/data"
	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/game/unit"
	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/pak"
	"github.com/panzer8/panzer8/palette"
)

// garage holds the looks of the unit types. A style is loaded when a unit first wears it.
type garage struct {
	config Config
	colors *data.Colors

	profiles []unit.Profile
	styles   []string
	shadow   *palette.Table
	models   [][]*model      // by unit.Type and rules.Style; nil until needed
	byLook   map[look]*model // so that a new round loads and bakes nothing again
	poses    unit.PoseCache
	tints    map[string]*palette.Table // by the name of a missing style
}

// look is all that a model depends on.
type look struct {
	pictures [4]string
	style    string
	shadow   *palette.Table
}

// model is the look of one unit type in one style.
type model struct {
	sprites unit.Sprites
	painter *unit.Painter
	tint    *palette.Table // stands in for a style that the data lacks
	barrel  int            // pixels from the centre to the muzzle
}

// stock takes note of the round's unit types and styles.
func (g *garage) stock(w *world.World, mapStyle terrain.Style) {
	shadow := g.colors.Tables.DarkenALot
	if mapStyle.LightShadows {
		shadow = g.colors.Tables.DarkenALittle
	}
	if shadow == g.shadow && slices.Equal(g.profiles, w.Profiles) && slices.Equal(g.styles, w.UnitStyles) {
		return
	}
	g.profiles, g.styles, g.shadow = slices.Clone(w.Profiles), w.UnitStyles, shadow
	g.models = make([][]*model, len(g.profiles))
	for kind := range g.models {
		g.models[kind] = make([]*model, max(len(g.styles), 1))
	}
}

// model returns the look of a type in a style. A style that is past the round's list gives the first.
func (g *garage) model(kind unit.Type, style rules.Style) *model {
	styles := g.models[kind]
	if int(style) >= len(styles) {
		style = 0
	}
	if styles[style] == nil {
		name := ""
		if len(g.styles) > 0 {
			name = g.styles[style]
		}
		styles[style] = g.load(&g.profiles[kind], name)
	}
	return styles[style]
}

func (g *garage) load(profile *unit.Profile, style string) *model {
	wanted := look{[...]string{profile.Hull, profile.HullShadow, profile.Turret, profile.TurretShadow}, style, g.shadow}
	if g.byLook[wanted] != nil {
		return g.byLook[wanted]
	}
	sprites, found, err := g.config.Data.UnitSprites(*profile, style)
	if err != nil {
		g.config.Log.Warn("a unit will not look as it should", "error", err)
		found = style == ""
		sprites = unit.Sprites{
			Hull: g.sprite(profile.Hull), HullShadow: g.sprite(profile.HullShadow),
			Turret: g.sprite(profile.Turret), TurretShadow: g.sprite(profile.TurretShadow),
		}
	}
	if sprites.Hull == nil {
		sprites.Hull = g.standIn()
	}
	made := &model{sprites: sprites, painter: g.poses.NewPainter(sprites, g.shadow)}
	if !found {
		made.tint = g.tint(style)
	}
	if turret := sprites.Turret; turret != nil {
		const east = 0
		made.barrel = max(turret.Frame(east).OpaqueBounds().Max.X-turret.Size().X/2, 0)
	}
	g.byLook[wanted] = made
	return made
}

// tint returns the coat of paint for a missing style. The coats are dull, so that none is taken for a player's colour.
func (g *garage) tint(style string) *palette.Table {
	if g.tints[style] == nil {
		c := g.colors.Named
		coats := [...]palette.Index{
			c.Tan, c.UnitBlueGray, c.DarkOliveGreen, c.Brown, c.Gray192, c.UnitOrange, c.CobaltGreen, c.UnitDarkRed, c.LightBlue, c.Gray32,
		}
		g.tints[style] = paintedIn(g.colors.Palette, coats[max(slices.Index(g.styles, style), 0)%len(coats)]).Table()
	}
	return g.tints[style]
}

// sprite returns nil for a part that the unit lacks, or that cannot be loaded.
func (g *garage) sprite(file string) *pak.PackedSurface {
	if file == "" {
		return nil
	}
	loaded, _ := g.config.Data.Sprite(file) // load has told of the failure
	return loaded
}

// standIn is the hull of a unit whose own is missing, since an unseen tank could not be fought.
func (g *garage) standIn() *pak.PackedSurface {
	box := gfx.NewSurface(30, 30)
	box.Fill(g.colors.Named.Gray96)
	box.OutlineRect(box.Bounds(), g.colors.Named.Black)
	return pak.Pack(box)
}
