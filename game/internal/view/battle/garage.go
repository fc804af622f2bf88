package battle

import (
	"github.com/panzer8/panzer8/game/data"
	"github.com/panzer8/panzer8/game/unit"
	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/pak"
)

// garage holds the looks of the unit types.
type garage struct {
	config Config
	colors *data.Colors

	profiles   []unit.Profile
	models     []*model             // by unit.Type
	byPictures map[[4]string]*model // so that a new round loads and bakes nothing again
	poses      unit.PoseCache
}

// model is the look of one unit type.
type model struct {
	sprites unit.Sprites
	painter *unit.Painter
	barrel  int // pixels from the centre to the muzzle
}

// stock makes the models match the round's profiles.
func (g *garage) stock(profiles []unit.Profile) {
	for i := range profiles {
		if i >= len(g.profiles) || g.profiles[i] != profiles[i] {
			g.profiles, g.models = append(g.profiles[:i], profiles[i]), append(g.models[:i], g.model(&profiles[i]))
		}
	}
}

func (g *garage) model(profile *unit.Profile) *model {
	pictures := [...]string{profile.Hull, profile.HullShadow, profile.Turret, profile.TurretShadow}
	if known := g.byPictures[pictures]; known != nil {
		return known
	}
	sprites := unit.Sprites{
		Hull: g.sprite(profile.Hull), HullShadow: g.sprite(profile.HullShadow),
		Turret: g.sprite(profile.Turret), TurretShadow: g.sprite(profile.TurretShadow),
	}
	if sprites.Hull == nil {
		sprites.Hull = g.standIn()
	}
	made := &model{sprites: sprites, painter: g.poses.NewPainter(sprites, g.colors.Tables.DarkenALot)}
	if turret := sprites.Turret; turret != nil {
		const east = 0
		made.barrel = max(turret.Frame(east).OpaqueBounds().Max.X-turret.Size().X/2, 0)
	}
	g.byPictures[pictures] = made
	return made
}

// sprite returns nil for a part that the unit lacks, or that cannot be loaded.
func (g *garage) sprite(file string) *pak.PackedSurface {
	if file == "" {
		return nil
	}
	loaded, err := g.config.Data.Sprite(file)
	if err != nil {
		g.config.Log.Warn("part of a unit will not be seen", "error", err)
	}
	return loaded
}

// standIn is the hull of a unit whose own is missing, since an unseen tank could not be fought.
func (g *garage) standIn() *pak.PackedSurface {
	box := gfx.NewSurface(30, 30)
	box.Fill(g.colors.Named.Gray96)
	box.OutlineRect(box.Bounds(), g.colors.Named.Black)
	return pak.Pack(box)
}
