// Tide is a side-scroller: bring the keeper to his lighthouse, past crabs and gulls, while the sea comes and goes.
package main

import (
	"embed"
	"fmt"
	"image"
	"log"
	"math"
	"slices"
	"time"

	"github.com/panzer8/panzer8/font"
	"github.com/panzer8/panzer8/game/sound"
	"github.com/panzer8/panzer8/game/sound/speaker"
	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/gfx/input"
	"github.com/panzer8/panzer8/gfx/loop"
	"github.com/panzer8/panzer8/gfx/sheet"
	"github.com/panzer8/panzer8/gfx/tilemap"
	"github.com/panzer8/panzer8/gfx/window"
	"github.com/panzer8/panzer8/palette"
)

//go:embed assets
var assets embed.FS

const (
	width, height = 320, 200
	second        = 60 // ticks
	fullAir       = 4 * second

	// Indices of the art's palette. Glitter and pearl begin four colours that cycle, and each of the hours has three.
	sky, glitter, pearl, white, gold, black, foam, deep, hours = 1, 32, 36, 40, 41, 42, 43, 44, 48
)

type game struct {
	levels []*tilemap.Map
	keeper *sheet.Sheet
	font   *font.Font
	mixer  sound.Mixer
	clips  map[string]*sound.Clip
	rows   [height]palette.Palette
	state
}

// state is all that changes in play.
type state struct {
	level                           *tilemap.Map
	ground                          *tilemap.Layer
	hero, checkpoint                actor
	actors                          []actor
	stage, tick, score, best, lives int
	air, footing, wish              int    // ticks left: of breath, in which a jump is still allowed, and still wanted
	banner, status                  string // the game stands still while there is a banner
}

type actor struct {
	tilemap.Cell
	x, y, dx, dy float64
	flip         gfx.Flip
}

func (a actor) at() image.Point      { return image.Pt(int(a.x), int(a.y)) }
func (a actor) box() image.Rectangle { return image.Rect(4, 3, 12, 16).Add(a.at()) }

func main() {
	g := newGame()
	device, err := speaker.Open(&g.mixer)
	if err != nil {
		log.Print(err) // the game is as good in silence
	}
	defer device.Close()
	if err := loop.Run(g, loop.Options{Title: "Tide", Size: image.Pt(width, height), Scaling: window.Fit, CaptureDir: "."}); err != nil {
		log.Print(err)
	}
}

// must is for what is embedded, and so cannot fail once it has worked.
func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

func newGame() *game {
	g := &game{font: font.Builtin().Proportional(1), clips: map[string]*sound.Clip{}}
	g.keeper = must(sheet.Load(assets, "assets/sprites.png", sheet.Grid{Width: 16, Height: 16}, nil))
	for _, name := range []string{"1", "2", "3"} {
		g.levels = append(g.levels, must(tilemap.Load(assets, "assets/"+name+".tmx", nil)))
	}
	for _, name := range []string{"jump", "pearl", "stomp", "hurt", "goal", "music"} {
		g.clips[name] = must(sound.Load(assets, "assets/"+name+".wav"))
	}
	g.mixer.PlayMusic(g.clips["music"])
	g.restart("Reach the lighthouse. Mind the tide!\n\nArrows or stick: run.  Space or A: jump.")
	return g
}

func (g *game) restart(banner string) {
	g.state = state{lives: 5, best: max(g.best, g.score)}
	g.enter(0)
	g.banner = banner
}

// enter starts a stage. The levels come round again and again, with a higher tide and quicker beasts.
func (g *game) enter(stage int) {
	g.stage, g.level, g.actors = stage, g.levels[stage%len(g.levels)], nil
	g.ground = must(g.level.Layer("ground"))
	for _, object := range g.level.Objects {
		a := actor{Cell: object.Cell, x: float64(object.Bounds.Min.X), y: float64(object.Bounds.Min.Y)}
		if a.Class() == "start" {
			g.checkpoint = a
		} else {
			a.dx = -0.4 - 0.1*float64(stage)
			g.actors = append(g.actors, a)
		}
	}
	g.revive(fmt.Sprintf("Day %d: %s", 1+stage/len(g.levels), g.level.Properties["title"]))
}

func (g *game) revive(banner string) {
	g.hero, g.air, g.tick, g.wish, g.banner = g.checkpoint, fullAir, 0, 0, banner
	g.earn(0, "")
}

func (g *game) earn(points int, clip string) {
	g.score += points
	g.status = fmt.Sprintf("Lives %d    Score %d    Best %d", g.lives, g.score, max(g.best, g.score))
	g.mixer.Play(g.clips[clip], 0.8, 0)
}

func (g *game) Update(in *input.State) error {
	if in.Pressed(input.KeyEsc, input.PadBack) {
		return loop.ErrQuit
	}
	jump := []input.Control{input.KeySpace, input.KeyUp, input.Key("W"), input.PadA}
	if g.banner != "" {
		if g.tick++; g.tick > second/3 && (in.Pressed(jump...) || in.Pressed(input.PadStart)) {
			g.banner = ""
		}
		return nil
	}
	g.tick, g.footing, g.wish = g.tick+1, g.footing-1, g.wish-1
	if in.Pressed(jump...) {
		g.wish = 6
	}
	steer, _ := in.Direction()
	g.moveHero(steer, in.Held(jump...))
	switch hurt := g.moveActors(); {
	case hurt || g.air <= 0 || g.hero.at().Y > g.level.Bounds.Max.Y:
		g.mixer.Play(g.clips["hurt"], 1, 0)
		if g.lives--; g.lives > 0 {
			g.revive("Ouch! Jump to go on.")
		} else {
			g.restart(fmt.Sprintf("Game over, with %d points.\n\nJump to try again.", g.score))
		}
	case g.hero.at().X > g.level.Bounds.Max.X-60:
		g.lives++
		g.earn(500, "goal")
		g.enter(g.stage + 1)
	}
	return nil
}

// waterLine returns how far down in the level the sea begins.
func (g *game) waterLine() int {
	return 268 - int(float64(min(22+6*g.stage, 40))*(1-math.Cos(float64(g.tick)/140)))
}

func (g *game) moveHero(steer float64, jumpHeld bool) {
	h, pace := &g.hero, 1.0
	if g.air = min(g.air+4, fullAir); h.box().Min.Y > g.waterLine() {
		g.air, pace = g.air-5, 0.6 // slow motion, so that every jump reaches as far as in air
	}
	if g.wish > 0 && g.footing > 0 {
		h.dy, g.wish, g.footing = -5.3, 0, 0
		g.mixer.Play(g.clips["jump"], 0.6, 0)
	}
	if h.dy < -2 && !jumpHeld {
		h.dy = -2
	}
	h.dx, h.dy = h.dx+(1.8*steer-h.dx)/5, min(h.dy+0.25*pace, 5)
	h.face(steer)
	was := *h
	if h.x = max(h.x+h.dx*pace, 0); g.ground.Touches(h.box(), "rock") {
		h.x, h.dx = was.x, 0
	}
	h.y += h.dy * pace
	feet := image.Rect(4, 16, 12, 17).Add(h.at())
	cameDown := h.dy > 0 && int(was.y) <= int(h.y)/16*16 // past the top of a cell, since planks hold only from above
	if cameDown && (g.ground.Touches(feet, "rock") || g.ground.Touches(feet, "plank")) {
		h.y, h.dy, g.footing = float64(int(h.y)/16*16), 0, 6
	}
}

func (a *actor) face(direction float64) {
	if direction < 0 {
		a.flip = gfx.FlipX
	} else if direction > 0 {
		a.flip = 0
	}
}

func (g *game) moveActors() (hurt bool) {
	for i := range g.actors {
		a := &g.actors[i]
		switch ahead := a.at().Add(image.Pt(8+int(math.Copysign(8, a.dx)), 8)); a.Class() {
		case "crab":
			below := g.ground.At(g.ground.Locate(ahead.Add(image.Pt(0, 16)))).Class()
			if below == "" || g.ground.At(g.ground.Locate(ahead)).Class() == "rock" {
				a.dx = -a.dx
			}
			a.x += a.dx
		case "gull":
			a.dy++ // its own clock
			a.x, a.y = a.x+a.dx*2*math.Cos(a.dy/50), a.y+math.Cos(a.dy/25)/2
			a.face(a.dx * math.Cos(a.dy/50))
		}
		if !gfx.Collide(g.heroSprite(), g.hero.at(), a.Sprite(g.now()).Flipped(a.flip), a.at()) {
			continue
		}
		switch class := a.Class(); {
		case class == "pearl":
			g.earn(10, "pearl")
		case class == "flag":
			g.checkpoint = actor{x: a.x, y: a.y}
			g.earn(100, "goal")
		case class != "urchin" && g.hero.dy > 0 && g.hero.y < a.y-2:
			g.hero.dy = -4.5
			g.earn(50, "stomp")
		default:
			hurt = true
			continue
		}
		a.Tile = nil
	}
	g.actors = slices.DeleteFunc(g.actors, func(a actor) bool { return a.Tile == nil })
	return hurt
}

func (g *game) now() time.Duration { return time.Duration(g.tick) * time.Second / second }

func (g *game) heroSprite() *gfx.Sprite {
	frame := 0
	if g.hero.dy != 0 {
		frame = 4
	} else if math.Abs(g.hero.dx) > 0.3 {
		frame = [...]int{1, 2, 3, 2}[g.tick/6%4]
	}
	return g.keeper.Frame(frame).Flipped(g.hero.flip)
}

func (g *game) Draw(frame *loop.Frame) {
	screen, limit := frame.Screen, g.level.Bounds.Max.Sub(frame.Screen.Size())
	camera := image.Pt(min(max(g.hero.at().X-130, 0), limit.X), min(max(g.hero.at().Y-70, 0), limit.Y))
	screen.Fill(sky)
	g.level.Draw(screen, camera, g.now())
	for _, a := range g.actors {
		screen.BlitSprite(a.Sprite(g.now()).Flipped(a.flip), a.at().Sub(camera))
	}
	screen.BlitSprite(g.heroSprite(), g.hero.at().Sub(camera))
	if g.air < fullAir {
		screen.FillRect(image.Rect(0, -5, 1+16*g.air/fullAir, -3).Add(g.hero.at().Sub(camera)), gold)
	}
	g.font.DrawOutlined(screen, image.Pt(6, 5), g.status, white, black)
	if g.banner != "" {
		box := image.Rect(0, 20, width, 32+g.font.Measure(g.banner).Y)
		screen.FillRect(box, black)
		g.font.DrawCentered(screen, box, g.banner, gold)
	}
	g.light(frame, g.waterLine()-camera.Y)
}

// light makes the hour, the sky and the sea out of palettes alone.
func (g *game) light(frame *loop.Frame, surface int) {
	hour := g.level.Palette[hours+3*(g.stage%3):]
	zenith, horizon, tint := hour[0], hour[1], hour[2]
	colors := *g.level.Palette
	colors.Cycle(glitter, glitter+3, g.tick/12)
	colors.Fade(tint, 0.28*float64(g.stage%3))
	copy(colors[pearl:foam], g.level.Palette[pearl:]) // pearls, lamps and text shine at any hour
	colors.Cycle(pearl, pearl+3, g.tick/8)
	for y := range g.rows {
		row := &g.rows[y]
		*row, frame.Lines[y] = colors, row
		row[sky] = zenith.Mix(horizon, float64(y)/124)
		if y == surface {
			row.Fade(colors[foam], 0.7)
		} else if y > surface {
			row.Fade(colors[deep], 0.45+float64(y-surface)/250)
		}
		row.Fade(palette.RGB{}, 1-float64(g.tick)/20)
	}
}
