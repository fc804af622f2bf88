// Skimmer is a racer in Mode 7: finish among the first three to reach the next, harder course. Its art and sound are formulas.
package main

import (
	"cmp"
	"fmt"
	"image"
	"log"
	"math"
	"math/cmplx"
	"slices"
	"time"

	"github.com/panzer8/panzer8/font"
	"github.com/panzer8/panzer8/game/sound"
	"github.com/panzer8/panzer8/game/sound/speaker"
	"github.com/panzer8/panzer8/gfx"
	"github.com/panzer8/panzer8/gfx/input"
	"github.com/panzer8/panzer8/gfx/loop"
	"github.com/panzer8/panzer8/gfx/tilemap"
	"github.com/panzer8/panzer8/gfx/window"
	"github.com/panzer8/panzer8/palette"
)

const (
	width, height, horizon = 320, 200, 72
	second, laps, turn     = 60, 3, 2 * math.Pi // a second in ticks, and a full turn in radians
	middle                 = 1024 + 1024i       // places and speeds are complex numbers: x + yi

	// Indices. Haze covers those below white. The sea, the boost pads and each hull are ramps.
	sky, sun, hills, kerb, road, sea, pad = 1, 2, 3, 5, 7, 16, 24
	white, black, flame, hull             = 32, 33, 34, 40
)

type ship struct {
	at, speed           complex128
	heading, lean, done float64 // done is the angle covered around the middle
	boost               int     // ticks left
	sprite              *gfx.Sprite
}

type game struct {
	colors                   palette.Palette
	rows                     [height]palette.Palette
	font                     *font.Font
	skyline, water           *tilemap.Layer
	hulls                    [6]*gfx.Sprite
	beep                     *sound.Clip
	mixer                    sound.Mixer
	engine                   sound.Voice
	course                   *gfx.Surface
	track                    *tilemap.Layer
	ships                    [6]ship // the player's is first
	race, tick, points, best int
	banner, status           string // the race waits while there is a banner
	shown                    [3]int // the lap, place and countdown that status names
}

func main() {
	g := newGame()
	device, err := speaker.Open(&g.mixer)
	if err != nil {
		log.Print(err)
	}
	defer device.Close()
	if err := loop.Run(g, loop.Options{Title: "Skimmer", Aspect: image.Pt(4, 3), Scaling: window.Fit, CaptureDir: "."}); err != nil {
		log.Print(err)
	}
}

func newGame() *game {
	g := &game{}
	g.paint()
	g.mixer.PlayMusic(sound.Synthesize(12800*time.Millisecond, tune))
	g.engine = g.mixer.Loop(sound.Synthesize(time.Second, func(t float64) float64 { return saw(55*t)/3 + saw(83*t)/5 }), 0.3, 0)
	g.start(0, "Finish in the first three to go on.\n\nArrows or stick: steer.  Space or A: thrust.")
	return g
}

// lane returns the place at an angle around the middle, and some way out from the centre line. Each race has its own bends.
func (g *game) lane(angle, out float64) complex128 {
	bends := 110*math.Sin(float64(2+g.race%2)*angle) + float64(min(40+8*g.race, 75))*math.Sin(float64(5+g.race%3)*angle)
	return middle + cmplx.Rect(740+bends+out, angle)
}

func pixel(at complex128) image.Point { return image.Pt(int(real(at)), int(imag(at))) }

func (g *game) start(race int, banner string) {
	g.race, g.banner, g.tick, g.course = race, banner, -3*second, gfx.NewSurface(2048, 2048)
	stroke := func(from, to, out float64, radius int, first palette.Index, stripes, steps int) {
		for step := range int((to - from) * 500) {
			g.course.FillCircle(pixel(g.lane(from+float64(step)/500, out)), radius, first+palette.Index(step/steps%stripes))
		}
	}
	stroke(0, turn, 0, 58, kerb, 2, 12)
	stroke(0, turn, 0, 52, road, 2, 24)
	for boost := 1.0; boost < 6; boost++ {
		stroke(boost, boost+0.05, 30*math.Cos(2*boost), 13, pad, 4, 3)
	}
	for square := range 36 {
		at := pixel(g.lane(0, float64(square/3*8-48))).Add(image.Pt(0, square%3*8))
		g.course.FillRect(image.Rect(0, 0, 8, 8).Add(at), white+palette.Index(square%2))
	}
	g.track = tilemap.FromPicture(g.course)
	for i := range g.ships {
		angle := -0.17 + 0.03*float64(i)
		g.ships[i] = ship{at: g.lane(angle, float64(i%2*44-22)), done: angle, sprite: g.hulls[i]}
		g.ships[i].heading = cmplx.Phase(g.lane(angle+0.05, 0) - g.lane(angle, 0))
	}
}

func (g *game) Update(in *input.State) error {
	thrust := []input.Control{input.KeySpace, input.KeyUp, input.Key("W"), input.PadA}
	if in.Pressed(input.KeyEsc, input.PadBack) {
		return loop.ErrQuit
	} else if in.Pressed(thrust...) || in.Pressed(input.PadStart) {
		g.banner = ""
	}
	me, place := &g.ships[0], 1
	g.engine.SetPitch(0.7 + cmplx.Abs(me.speed)/3)
	if g.banner != "" {
		return nil
	}
	g.tick++
	if steer, _ := in.Direction(); g.tick > 0 && in.Held(thrust...) {
		g.fly(me, steer, 1)
	} else if g.tick > 0 {
		g.fly(me, steer, 0)
	}
	for i := 1; i < len(g.ships); i++ {
		if rival := &g.ships[i]; g.tick > 0 {
			g.fly(rival, g.aim(rival, 24*math.Sin(rival.done+float64(i))), 0.78+0.025*float64(i)+0.03*float64(g.race))
		}
		if g.ships[i].done > me.done {
			place++
		}
	}
	g.report(1+int(me.done/turn), place)
	return nil
}

// aim returns how to steer for a lane.
func (g *game) aim(s *ship, out float64) float64 {
	return min(max(4*math.Remainder(cmplx.Phase(g.lane(s.done+0.13, out)-s.at)-s.heading, turn), -1), 1)
}

func (g *game) fly(s *ship, steer, thrust float64) {
	s.lean += (steer - s.lean) / 5
	s.heading += 0.036 * s.lean
	drag := complex(0.97, 0)
	switch ground := g.course.At(pixel(s.at).X, pixel(s.at).Y); {
	case ground == 0:
		drag = 0.91 // open water
	case ground >= pad && ground < white:
		if s == &g.ships[0] && s.boost < second/2 {
			g.mixer.Play(g.beep, 0.7, 0).SetPitch(3)
		}
		s.boost = 3 * second / 4
	}
	if s.boost--; s.boost > 0 {
		thrust = 1.5
	}
	grip := (cmplx.Rect(cmplx.Abs(s.speed), s.heading) - s.speed) * 0.05
	s.speed = (s.speed+grip)*drag + cmplx.Rect(0.125*thrust, s.heading)
	for i := range g.ships {
		if apart := s.at - g.ships[i].at; cmplx.Abs(apart) < 14 {
			s.speed += apart * 0.03
		}
	}
	s.at += s.speed
	s.done += math.Remainder(cmplx.Phase(s.at-middle)-s.done, turn)
	if centre := g.lane(s.done, 0); cmplx.Abs(s.at-centre) > 170 { // no short cuts
		s.at, s.speed, s.heading = centre, 0, cmplx.Phase(g.lane(s.done+0.05, 0)-centre)
	}
}

// report keeps the status line up to date, and ends the race.
func (g *game) report(lap, place int) {
	count := max(second-1-g.tick, 0) / second
	if lap > g.shown[0] || count != g.shown[2] {
		g.mixer.Play(g.beep, 0.6, 0).SetPitch(2 - float64(min(count, 1)))
	}
	if now := [3]int{lap, place, count}; now != g.shown {
		g.shown, g.status = now, fmt.Sprintf("Race %d    Lap %d/%d    Place %d/6    Points %d", g.race+1, max(lap, 1), laps, place, g.points)
	}
	if lap <= laps {
		return
	}
	g.points += [...]int{10, 6, 4, 0, 0, 0}[place-1]
	g.best = max(g.best, g.points)
	result := fmt.Sprintf("Place %d in %.2f s.  Points %d, best %d.\n\n", place, float64(g.tick)/second, g.points, g.best)
	if place <= 3 {
		g.start(g.race+1, result+"Thrust for the next race.")
	} else {
		g.points = 0
		g.start(0, result+"You are out. Thrust to start again.")
	}
}

func (g *game) Draw(frame *loop.Frame) {
	screen, me := frame.Screen, &g.ships[0]
	eye, degrees := me.at-cmplx.Rect(52, me.heading-me.lean/8), (me.heading-me.lean/8)*360/turn+90
	camera := tilemap.Camera{X: real(eye), Y: imag(eye), Height: 30, Heading: degrees, Horizon: horizon, Focus: 180}
	screen.Fill(sky)
	g.skyline.Draw(screen, image.Pt(int(degrees*3), 0), 0)
	g.water.DrawPerspective(screen, camera, 0)
	g.track.DrawPerspective(screen, camera, 0)
	ships := g.ships
	slices.SortFunc(ships[:], func(a, b ship) int { return cmp.Compare(cmplx.Abs(b.at-eye), cmplx.Abs(a.at-eye)) })
	for _, s := range ships {
		if at, scale, ok := camera.Project(screen, real(s.at), imag(s.at)); ok && scale < 6 {
			screen.DitherEllipse(image.Rectangle{pixel(complex(-7*scale, -scale)), pixel(complex(7*scale, 2*scale))}.Add(at), black, 0.5)
			screen.BlitRotated(s.sprite, at.Sub(image.Pt(0, int(4*scale))), 16*s.lean, scale/3.46)
		}
	}
	for dot := range 120 { // the map in the corner
		screen.FillCircle(pixel(g.lane(float64(dot)*turn/120, 0)/40+266+146i), 1, white)
	}
	for i, s := range slices.Backward(g.ships[:]) {
		screen.FillCircle(pixel(s.at/40+266+146i), 3-min(i, 1), hull+palette.Index(4*i+2))
	}
	text := g.banner
	if text == "" {
		g.font.DrawOutlined(screen, image.Pt(6, 5), g.status, white, black)
		text = [...]string{"", "- 1 -", "- 2 -", "- 3 -"}[g.shown[2]]
	}
	g.font.DrawOutlined(screen, g.font.Center(image.Rect(0, 10, width, horizon-10), text), text, white, black)
	g.light(frame)
}

// light grades the sky and the sun, and hides the distance in haze, with a palette for each line.
func (g *game) light(frame *loop.Frame) {
	haze := [...]palette.RGB{{R: 255, G: 110, B: 150}, {R: 90, G: 220, B: 210}, {R: 255, G: 160, B: 70}}[g.race%3]
	colors := g.colors
	colors.Cycle(sea, sea+7, g.tick/6)
	colors.Cycle(pad, pad+3, g.tick/3)
	colors.Cycle(flame, flame+1, g.tick/2)
	for y := range g.rows {
		row := &g.rows[y]
		*row, frame.Lines[y] = colors, row
		row[sky] = colors[sky].Mix(haze, math.Pow(float64(y)/horizon, 2))
		row[sun] = colors[sun].Mix(haze, float64(y-15)/70)
		for index := hills; index < white; index++ {
			row[index] = row[index].Mix(haze, 1/(1+math.Pow(float64(y-horizon)/9, 2)))
		}
	}
}

func (g *game) paint() {
	g.font = font.Builtin().Proportional(1)
	g.colors = palette.Palette{
		sky: {R: 16, G: 8, B: 56}, sun: {R: 255, G: 250, B: 150}, hills: {R: 36, G: 16, B: 72}, hills + 1: {R: 80, G: 40, B: 120},
		kerb: {R: 240, G: 240, B: 255}, kerb + 1: {R: 230, G: 40, B: 130}, road: {R: 58, G: 54, B: 84}, road + 1: {R: 68, G: 64, B: 96},
		white: {R: 255, G: 255, B: 255}, black: {R: 12, G: 8, B: 28}, flame: {R: 255, G: 240, B: 170}, flame + 1: {R: 255, G: 140, B: 40},
	}
	g.colors.Ramp(sea, sea+7, palette.RGB{R: 8, G: 20, B: 80}, palette.RGB{R: 24, G: 100, B: 170})
	g.colors.Ramp(pad, pad+3, palette.RGB{R: 255, G: 90}, palette.RGB{R: 255, G: 255, B: 140})
	waves, ridge := gfx.NewSurface(128, 128), gfx.NewSurface(1080, horizon)
	for i := range 128 * 128 {
		x, y := float64(i%128)*turn/128, float64(i/128)*turn/128
		waves.Set(i%128, i/128, sea+palette.Index(16+3*math.Sin(x+math.Sin(2*y))+3*math.Sin(y+math.Cos(3*x)))%8)
	}
	ridge.FillCircle(image.Pt(700, 48), 34, sun)
	for peak := range 25 {
		x, top := 50+peak*41, 62-peak*peak*7%23
		ridge.FillPolygon([]image.Point{{x - 46, horizon}, {x, top}, {x + 46, horizon}}, hills)
		ridge.FillPolygon([]image.Point{{x + 9, horizon}, {x, top}, {x + 46, horizon}}, hills+1)
	}
	g.skyline, g.water = tilemap.FromPicture(ridge), tilemap.FromPicture(waves)
	g.skyline.WrapX, g.water.WrapX, g.water.WrapY = true, true, true
	for i, paint := range []palette.RGB{{R: 255}, {G: 220, B: 120}, {G: 160, B: 255}, {R: 255, G: 210}, {R: 200, B: 255}, g.colors[kerb]} {
		shade, half, whole := hull+palette.Index(4*i), gfx.NewSurface(24, 24), gfx.NewSurface(48, 24)
		g.colors.Ramp(shade, shade+3, paint.Mix(g.colors[black], 0.7), paint.Mix(g.colors[white], 0.2))
		half.FillPolygon([]image.Point{{0, 19}, {16, 8}, {24, 1}, {24, 22}, {10, 22}}, shade)
		half.FillPolygon([]image.Point{{0, 18}, {16, 8}, {22, 0}, {24, 0}, {24, 15}}, shade+2)
		half.FillPolygon([]image.Point{{0, 4}, {3, 6}, {6, 17}, {1, 19}}, shade+3)
		half.FillEllipse(image.Rect(19, 3, 29, 13), black)
		half.FillCircle(image.Pt(15, 17), 5, shade+1)
		half.FillCircle(image.Pt(15, 17), 3, flame)
		whole.BlitSprite(half.Sprite(), image.Point{})
		whole.BlitSprite(half.Sprite().Flipped(gfx.FlipX), image.Pt(24, 0))
		g.hulls[i] = whole.Sprite()
	}
	g.beep = sound.Synthesize(time.Second/4, func(t float64) float64 { return math.Sin(turn*440*t) * (1 - 4*t) })
}

func saw(phase float64) float64 { return 2 * math.Remainder(phase, 1) }

// tune is a bass, an arpeggio and a drum over four chords.
func tune(t float64) float64 {
	step, age := int(t*10), math.Mod(t, 0.1)
	root := 55 * math.Exp2([...]float64{0, -4, 3, -2}[step/32%4]/12)
	note := root * math.Exp2([...]float64{36, 31, 38, 31, 43, 36, 31, 38}[step*(1+step/16%2*2)%8]/12)
	drum := math.Sin(60*math.Sqrt(math.Mod(t, 0.4)*30)) * math.Exp(-25*math.Mod(t, 0.4))
	return (0.2*saw(root*float64(1+step/2%2)*age)+0.1*math.Sin(turn*note*age))*(1-10*age) + 0.25*drum
}
