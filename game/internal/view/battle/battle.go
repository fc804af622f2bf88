// Package battle shows a world: terrain, tanks, shots, effects, labels and the minimap, with the sounds that go with them.
// It only reads the world, and needs neither a window nor a local player.
//
// Call AfterTick once after each tick of the world, and Draw whenever a picture is wanted.
package battle

import (
	"image"
	"log/slog"
	"time"

	"github.com/panzer8/panzer8/font"
	"github.com/panzer8/panzer8/game/data"
	"github.com/panzer8/panzer8/game/internal/player/world"
	"github.com/panzer8/panzer8/game/internal/settings"
	"github.com/panzer8/panzer8/game/internal/view/eyecandy"
	"github.com/panzer8/panzer8/game/internal/view/music"
	"github.com/panzer8/panzer8/game/internal/view/sound"
	"github.com/panzer8/panzer8/game/terrain"
	"github.com/panzer8/panzer8/game/unit"
	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/gfx/sprite"
)

// Config is what a Battle is made of.
type Config struct {
	Data     *data.Set
	Settings *settings.Settings // read anew for every frame
	Log      *slog.Logger       // told of missing pictures
	Sound    *sound.Mixer       // nil for silence
	Seed     uint64             // of the effects
}

// Battle is one view of a game. It follows the world from map to map.
type Battle struct {
	Camera Camera
	// RevealAll shows every unit on the minimap, as for an observer.
	RevealAll bool
	// FPS is the frame rate that the caller achieves. Debris thins out below 60.
	FPS float32
	// Covered, if set, reports whether a panel hides a point of the screen. Arrows keep clear of those.
	Covered func(image.Point) bool

	config Config
	colors *data.Colors
	font   *font.Font

	level      *terrain.Level
	styleName  string         // as the world has it
	styled     *terrain.Level // the level with the tiles of its style
	style      terrain.Style
	clock      time.Duration // of the effects: a tick longer with each AfterTick, even if a replay has jumped back
	pale       bool          // the ground is so light, as in winter, that white marks need a dark rim
	shotsHeard int
	listener   music.Listener
	art        *eyecandy.Art
	effects    *eyecandy.Container

	garage     garage
	ordnance   ordnance
	liveries   []*livery // by player
	labels     []*outpostLabel
	minimap    *gfx.Surface
	stockRadar settings.Radar // the defaults
	signals    signals

	lens    lens
	ground  zoomedGround
	project func(sprite.Still) sprite.Still // projected, bound once

	tree  sprite.Tree
	stage eyecandy.Stage
	list  gfx.DrawList
	room  room
	frame frame
}

// Highlight is the units that stand out in a picture. The zero value marks none.
type Highlight struct {
	// Selected lists the units that get a frame, by rising id.
	Selected []unit.ID
	// Pointed is the unit under the pointer, if there is one. It shows its owner's name and its range.
	Pointed []unit.ID
}

// frame is what the layers of one picture share.
type frame struct {
	world     *world.World
	fraction  float64
	highlight Highlight
	tanks     []visibleTank
	tags      []tag

	// The layers' sprite.View lies on the grid of the zoom.
	zoom Zoom
	seen image.Rectangle // the same in world pixels
	art  *zoomedArt      // nil at the normal zoom
}

// New loads the pictures of a battle. Only a missing palette is an error.
func New(config Config) (*Battle, error) {
	colors, err := config.Data.GameColors()
	if err != nil {
		return nil, err
	}
	b := &Battle{
		FPS:    float32(unit.Second),
		config: config, colors: colors, font: font.Builtin(),
		stockRadar: settings.Defaults().Radar,
	}
	b.LoadArt()
	b.project = b.projected
	b.Camera.Resize(image.Pt(800, 600))
	b.buildTree()
	return b, nil
}

// buildTree lays out the picture from the ground up. In each layer the battle's own sprites lie under the effects.
func (b *Battle) buildTree() {
	own := map[eyecandy.Layer][]sprite.Func{
		eyecandy.Craters:  {b.queueTerrain},
		eyecandy.Units:    {b.queueRanges, b.queueShotShadows, b.queueTanks, b.queueOverlays, b.queueShots},
		eyecandy.PowerUps: {b.queuePowerUps},
		eyecandy.Labels:   {b.queueOutpostLabels},
	}
	b.stage.Tree = &b.tree
	for layer := range eyecandy.Layers {
		group := b.tree.AddGroup(sprite.Root)
		for _, member := range own[layer] {
			b.tree.Add(group, member)
		}
		b.stage.Groups[layer] = b.tree.AddGroup(group)
		b.tree.Seal(group)
	}
}

// Draw covers dst with the world between its last tick and the next: fraction, from 0 to 1, says how far.
// The camera takes the size of dst. It is fastest on a surface from gfx.NewScreen.
func (b *Battle) Draw(dst *gfx.Surface, w *world.World, fraction float64, highlight Highlight) {
	b.Camera.Resize(dst.Size())
	if !b.follow(w) {
		dst.Fill(0)
		return
	}
	now := b.clock + time.Duration(fraction*float64(unit.TickLength))
	view := sprite.View{Now: now, Area: b.Camera.window().Add(b.effects.Shake(now))}
	zoom := b.Camera.Zoom()
	b.frame.zoom, b.frame.seen, b.frame.art = zoom, zoom.areaInWorld(view.Area), b.lens.at(zoom)
	b.frame.world, b.frame.fraction, b.frame.highlight = w, fraction, highlight
	b.dressPlayers(w)
	b.findVisibleTanks(view)
	if b.stage.Project = nil; zoom != NormalZoom {
		b.stage.Project = b.project
	}
	b.effects.Draw(&b.stage, now)

	b.list.Reset()
	b.tree.Queue(&b.list, view)
	b.list.Draw(dst)
	b.drawSignals(dst, w, now)
}

// Reset forgets the effects and signals, as after a jump in time. The camera stays.
func (b *Battle) Reset() {
	b.signals = signals{}
	if b.effects != nil {
		b.effects.Clear()
	}
}

// follow catches up with the world's map, weather and unit types, and with the settings. It reports whether there is a map yet.
func (b *Battle) follow(w *world.World) bool {
	if w.Level == nil {
		return false
	}
	if w.Level != b.level || w.MapStyle != b.styleName {
		b.enter(w.Level, w.MapStyle)
	}
	video := &b.config.Settings.Video
	b.effects.Options = eyecandy.Options{
		Shadows: video.Shadows, BlendSmoke: video.BlendSmoke, Shake: video.ScreenShake, Wrecks: video.Wrecks, Style: b.style, FPS: b.FPS,
	}
	b.effects.SetWeather(eyecandy.Weather{Clouds: w.Setup.Clouds, WindSpeed: int(w.Setup.Wind)})
	b.garage.stock(w, b.style)
	return true
}

func (b *Battle) enter(level *terrain.Level, styleName string) {
	if level != b.level {
		b.Camera.enter(level)
	}
	styled, style, err := b.config.Data.MapStyle(level, styleName)
	if err != nil {
		b.config.Log.Warn("the map is shown without its style", "error", err)
		styled, style = level, terrain.Style{}
	}
	b.level, b.styleName, b.styled, b.style, b.minimap, b.labels = level, styleName, styled, style, nil, nil
	b.pale, b.liveries = isPale(averageColors(styled), b.colors.Palette), nil
	b.effects = eyecandy.New(b.art, b.colors.Tables, styled, b.config.Seed)
	b.effects.Update(b.clock, b.Camera.View())
}

func (b *Battle) queueTerrain(list *gfx.DrawList, view sprite.View) {
	if b.frame.art == nil {
		b.styled.AddTo(list, terrain.Pixel(view.Area.Min))
		return
	}
	b.ground.prepare(b.styled, b.frame.art, view.Area.Size())
	list.FillTiles(&b.ground, view.Area.Min)
}

// Counters reports figures of the last frame for the developer's views, by calling report for each.
func (b *Battle) Counters(report func(name string, value int)) {
	report("Blits", b.list.Len())
	report("Tanks in view", len(b.frame.tanks))
	report("Zoomed pictures, KB", b.lens.bytes>>10)
	report("Baked poses, KB", b.garage.poses.Bytes()>>10)
	if b.effects != nil {
		report("Particles", b.effects.Len())
		for kind, alive := range b.effects.Census() {
			report(kind, alive)
		}
	}
}
